/** What `ullim model install` offers, by its place on Hugging Face. */
export const MODEL_CATALOGUE = {
  htdemucs: { repository: 'timcsy/demucs-web-onnx', file: 'htdemucs_embedded.onnx' },
  'htdemucs-waveform': { repository: 'StemSplitio/htdemucs-onnx', file: 'htdemucs.onnx' },
  'htdemucs-6s': { repository: 'StemSplitio/htdemucs-6s-onnx', file: 'htdemucs_6s.onnx' },
} as const;

export type ModelName = keyof typeof MODEL_CATALOGUE;
export const MODEL_NAMES = Object.keys(MODEL_CATALOGUE) as ModelName[];

export const MODEL_LICENCE = `These are weights of Hybrid Transformer Demucs, by Meta. Its code is under the MIT licence, but its
author gives the weights for research only, whatever the page of a copy says:
  https://github.com/facebookresearch/demucs/issues/327
  https://github.com/facebookresearch/demucs/issues/508
Ullim grants no right to them. Commercial use needs their owner's permission.`;
