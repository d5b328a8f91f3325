import { DoorOpen } from 'lucide-react';
import type { EffectFace } from '../definition.js';

export const face: EffectFace = {
  type: 'Gate',
  icon: DoorOpen,
  name: ['게이트', 'Gate'],
  about: ['기준보다 작은 소리를 줄여 연주 사이를 조용하게 합니다.', 'Turns down what is quieter than a threshold.'],
  parameters: {
    floor: ['닫힘 레벨', 'Closed level'],
    hold: ['홀드', 'Hold'],
  },
};
