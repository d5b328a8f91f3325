import { type Key, NOTE_NAMES, pitchClassOf } from '../../../audio/core/music/key';
import { graphql } from '../../generated';
import type { VocalWorkFragment } from '../../generated/graphql';
import { formatNumber, formatSigned } from '../../i18n/format';
import { texts } from './texts';

graphql(`
  fragment VocalWork on VocalReport {
    cleaning {
      noiseFloorDbfs
      noiseCutDb
      spreadBeforeDb
      spreadAfterDb
      sibilants
      plosives
    }
    tuning {
      notes
      movedNotes
      centsBefore
      centsAfter
    }
  }
`);

export const TREATED_VOCAL = graphql(`
  query TreatedVocal($id: ID!) {
    job(id: $id) {
      id
      output {
        ...AudioSummary
      }
      vocalReport {
        ...VocalWork
      }
    }
  }
`);

const letterOf = (pitch: number): string => NOTE_NAMES[pitchClassOf(pitch)].replace('#', '♯').replace('b', '♭');

export const noteLabel = (pitch: number): string => `${letterOf(pitch)}${Math.floor(pitch / 12) - 1}`;
export const keyLabel = ({ tonic, mode }: Key): string => texts.t(mode, { note: letterOf(tonic) });
export const shiftLabel = (semitones: number): string =>
  semitones ? texts.t('shifted', { semitones: formatSigned(semitones, 0) }) : texts.t('originalKey');

export function describeVocalWork({ cleaning, tuning }: VocalWorkFragment): string[] {
  const { t } = texts;
  const sentences: (string | false)[] = [];
  if (cleaning) {
    const { noiseFloorDbfs, noiseCutDb, spreadBeforeDb, spreadAfterDb, sibilants, plosives } = cleaning;
    sentences.push(
      noiseFloorDbfs != null &&
        noiseCutDb >= 1 &&
        t('did.noise', { floorDb: formatNumber(noiseFloorDbfs, 0), cutDb: formatNumber(noiseCutDb, 0) }),
      noiseFloorDbfs == null && t('did.quiet'),
      spreadAfterDb < spreadBeforeDb &&
        t('did.level', { beforeDb: formatNumber(spreadBeforeDb), afterDb: formatNumber(spreadAfterDb) }),
      sibilants + plosives > 0 && t('did.consonants', { sibilants, plosives }),
    );
  }
  sentences.push(
    tuning && tuning.centsAfter !== tuning.centsBefore
      ? t('did.tuning', {
          notes: tuning.notes,
          moved: tuning.movedNotes,
          before: Math.round(tuning.centsBefore),
          after: Math.round(tuning.centsAfter),
        })
      : t('did.noTuning'),
  );
  return sentences.filter((sentence) => sentence !== false);
}
