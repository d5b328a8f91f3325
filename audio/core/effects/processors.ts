// What runs each effect. It is apart from `parameters.ts`, so that a page can draw controls without the engine.
export { Eq as EQ } from './eq/processor.js';
export { Compressor } from './compressor/processor.js';
export { MultibandCompressor } from './multiband/processor.js';
export { Gate } from './gate/processor.js';
export { DynamicEq as DynamicEQ } from './dynamic-eq/processor.js';
export { DeEsser } from './de-esser/processor.js';
export { DePlosive } from './de-plosive/processor.js';
export { Leveller } from './leveller/processor.js';
export { PitchShift } from './pitch-shift/processor.js';
export { Reverb } from './reverb/processor.js';
export { Delay } from './delay/processor.js';
export { Saturation } from './saturation/processor.js';
export { StereoWidth } from './stereo-width/processor.js';
export { LimiterEffect as Limiter } from './limiter/processor.js';
export { MaximizerEffect as Maximizer } from './maximizer/processor.js';
