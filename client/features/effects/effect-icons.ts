import {
  Activity,
  ArrowUpToLine,
  Flame,
  FoldVertical,
  type LucideIcon,
  Radio,
  Repeat2,
  UnfoldHorizontal,
} from 'lucide-react';
import type { EffectType } from '../../../audio/core/effects/parameters';

export const EFFECT_ICONS: Record<EffectType, LucideIcon> = {
  EQ: Activity,
  Compressor: FoldVertical,
  Reverb: Radio,
  Delay: Repeat2,
  Saturation: Flame,
  StereoWidth: UnfoldHorizontal,
  Limiter: ArrowUpToLine,
};
