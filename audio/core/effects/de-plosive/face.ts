import { Wind } from 'lucide-react';
import type { EffectFace } from '../definition.js';

export const face: EffectFace = {
  type: 'DePlosive',
  icon: Wind,
  name: ['파열음 제거', 'De-plosive'],
  about: [
    "'ㅍ, ㅂ' 소리의 바람이 마이크를 칠 때만 저음을 낮춥니다.",
    'Turns the bass down only while the air of a "p" hits the microphone.',
  ],
  parameters: {},
};
