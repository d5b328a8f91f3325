export interface CatalogueModel {
  /** On Hugging Face. */
  repository: string;
  file: string;
  /** Without it, the newest revision is fetched, and held to the hash that the host lists. */
  pin?: { revision: string; sha256: string };
  licence: { text: string; needsAcceptance: boolean };
}

const DEMUCS_LICENCE = {
  needsAcceptance: true,
  text: `These are weights of Hybrid Transformer Demucs, by Meta. Its code is under the MIT licence, but its
author gives the weights for research only, whatever the page of a copy says:
  https://github.com/facebookresearch/demucs/issues/327
  https://github.com/facebookresearch/demucs/issues/508
Ullim grants no right to them. Commercial use needs their owner's permission.`,
};

const SCNET_LICENCE = {
  needsAcceptance: false,
  text: `These are weights of SCNet, which its author gives under the MIT licence:
  https://github.com/starrytong/SCNet/issues/35
They were trained on MUSDB18-HQ, which is for educational use. Whether that reaches the weights is unsettled.`,
};

/** What `ullim model install` offers. With no name it takes the first. */
const MODELS = {
  htdemucs: { repository: 'timcsy/demucs-web-onnx', file: 'htdemucs_embedded.onnx', licence: DEMUCS_LICENCE },
  'htdemucs-waveform': { repository: 'StemSplitio/htdemucs-onnx', file: 'htdemucs.onnx', licence: DEMUCS_LICENCE },
  'htdemucs-6s': { repository: 'StemSplitio/htdemucs-6s-onnx', file: 'htdemucs_6s.onnx', licence: DEMUCS_LICENCE },
  scnet: {
    repository: 'audiojs/scnet',
    file: 'scnet.int8.onnx',
    pin: {
      revision: 'e71bcdb42bce1d62b7fae25ba90fcbcf90f73f46',
      sha256: '98228931494151762a1c4ab1ec7899a894b1f81fd4a509921a9d2f9bacc50845',
    },
    licence: SCNET_LICENCE,
  },
  'scnet-large': {
    repository: 'audiojs/scnet-large',
    file: 'scnet-large.int8.onnx',
    pin: {
      revision: '95f22d9e68f6cab78aef358f1a0de248d4edf805',
      sha256: 'b2dc586a1e0e6c0afe4915e9057ea29111397b7bbf589edc3d85de91de79cd72',
    },
    licence: SCNET_LICENCE,
  },
} satisfies Record<string, CatalogueModel>;

export type ModelName = keyof typeof MODELS;
export const MODEL_CATALOGUE: Record<ModelName, CatalogueModel> = MODELS;
export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/** What a server fetches by itself. */
export const DEFAULT_MODEL = 'scnet' satisfies ModelName;
export const MODEL_HOST = 'https://huggingface.co';
