import { AlignVerticalJustifyCenter } from 'lucide-react';
import type { EffectFace } from '../definition.js';

export const face: EffectFace = {
  type: 'Leveller',
  icon: AlignVerticalJustifyCenter,
  name: ['레벨러', 'Leveller'],
  about: [
    '작은 소절은 올리고 큰 소절은 내립니다. 쉬는 구간은 올리지 않습니다.',
    'Raises quiet phrases and lowers loud ones, without raising the pauses.',
  ],
  parameters: {
    target: ['목표 음량', 'Target'],
    reach: ['조절 폭', 'Reach'],
    pause: ['쉼 기준', 'Pause level'],
    speed: ['반응 시간', 'Speed'],
  },
};
