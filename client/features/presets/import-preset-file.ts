import type { ChainItem } from '../../../audio/core/effects/parameters';
import type { ImportedEffect } from '../../../audio/core/presets/import-report';
import { failedAt } from '../../api/errors';
import { upload } from '../../api/upload';
import { graphql } from '../../generated';
import { texts } from './texts';

const IMPORT_PRESET = graphql(`
  mutation ImportPreset($file: Upload!, $choice: String) {
    importPreset(file: $file, choice: $choice) {
      name
      sourceApp
      fxChain
      choices
      effects {
        source
        type
        fidelity
        reasons
      }
    }
  }
`);

export interface PresetImport {
  name: string;
  sourceApp: string;
  fxChain: ChainItem[];
  choices: string[];
  effects: ImportedEffect[];
}

export async function importPresetFile(file: File, choice?: string): Promise<PresetImport> {
  return (await upload(IMPORT_PRESET, { file, choice }).catch(failedAt(texts.t('importFailed'))))
    .importPreset as PresetImport;
}
