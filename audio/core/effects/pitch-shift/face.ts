import { ArrowUpDown } from 'lucide-react';
import type { EffectFace } from '../definition.js';

export const face: EffectFace = {
  type: 'PitchShift',
  icon: ArrowUpDown,
  name: ['키 변경', 'Key change'],
  about: ['빠르기는 그대로 두고 키를 올리거나 내립니다.', 'Raises or lowers the key, and keeps the tempo.'],
  parameters: { semitones: ['반음', 'Semitones'] },
};
