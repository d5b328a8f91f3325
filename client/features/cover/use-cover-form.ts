import { useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { DEFAULT_FORMAT_ID } from '../../../audio/core/formats';
import { apollo } from '../../api/apollo';
import { readDraft, useDraft } from '../../api/drafts';
import { toaster } from '../../controls/toaster';
import type { AudioSummaryFragment, CoverFilesInput } from '../../generated/graphql';
import { STORED_AUDIO } from '../upload/send-audio';
import { type Upload, useUpload } from '../upload/use-upload';
import { texts } from './texts';

/** A take that was sung on the page, and so has a known place on one backing track. */
export interface SungHere {
  audioId: string;
  backingId: string;
  offsetSeconds: number;
}

const BACKING_DRAFT = 'cover.backing';
const DEFAULTS = {
  semitones: 0,
  outputFormat: DEFAULT_FORMAT_ID,
  sungHere: null as SungHere | null,
  /** A backing track that was made from its song here, so that separating it again would not help. */
  separatedId: null as string | null,
};
type Choices = typeof DEFAULTS;

export interface CoverForm extends Choices {
  backing: Upload;
  vocal: Upload;
  original: Upload;
  extras: { label: 'double' | 'harmony' | 'secondHarmony'; role: 'double' | 'harmony'; upload: Upload }[];
  /** Undefined without a backing track. The takes are empty without a lead. */
  files: (CoverFilesInput & { takes: { audioId: string }[] }) | undefined;
  takeNames: string[];
  isSending: boolean;
  choose(change: Partial<Choices>): void;
  reset(): void;
}

export function useCoverForm(): CoverForm {
  const [backing, vocal, original] = [useUpload(BACKING_DRAFT), useUpload('cover.vocal'), useUpload('cover.original')];
  const extras: CoverForm['extras'] = [
    { label: 'double', role: 'double', upload: useUpload('cover.double') },
    { label: 'harmony', role: 'harmony', upload: useUpload('cover.harmony') },
    { label: 'secondHarmony', role: 'harmony', upload: useUpload('cover.secondHarmony') },
  ];
  const uploads = [backing, vocal, original, ...extras.map(({ upload }) => upload)];
  const [choices, setChoices] = useDraft('cover', DEFAULTS);
  const choose = (change: Partial<Choices>): void => setChoices((now) => ({ ...now, ...change }));

  // Another page can start a cover from audio that the server has.
  const [search, setSearch] = useSearchParams();
  const [backingId, originalId] = [search.get('backing'), search.get('original')];
  const adopt = useEffectEvent(async (ids: (string | null)[]) => {
    const load = async (id: string | null): Promise<AudioSummaryFragment | null> =>
      id ? (await apollo.query({ query: STORED_AUDIO, variables: { id } })).data!.audio : null;
    try {
      const audios = await Promise.all(ids.map(load));
      const formerId = readDraft<string | undefined>(BACKING_DRAFT, undefined);
      [backing, original].forEach((upload, index) => upload.reset(audios[index]));
      // A song and its backing track share their key and their timing, so what was chosen and sung still holds.
      const isSameSong = formerId !== undefined && ids.includes(formerId);
      setChoices(({ semitones, sungHere, ...now }) => ({
        ...now,
        semitones: isSameSong ? semitones : 0,
        sungHere: isSameSong && sungHere?.backingId === formerId ? { ...sungHere, backingId: ids[0]! } : sungHere,
        separatedId: ids[1] && ids[0],
      }));
    } catch {
      toaster.error({ id: 'coverBacking', title: texts.t('backingGone') });
    }
    setSearch({}, { replace: true });
  });
  useEffect(() => void (backingId && adopt([backingId, originalId])), [backingId, originalId]);

  const { sungHere, semitones } = choices;
  const isSungHere = sungHere?.audioId === vocal.audio?.id && sungHere?.backingId === backing.audio?.id;
  const takes = [{ role: 'lead', upload: vocal }, ...extras].flatMap(({ role, upload: { audio } }) =>
    audio && vocal.audio
      ? [{ role, audio, offsetSeconds: role === 'lead' && isSungHere ? sungHere?.offsetSeconds : undefined }]
      : [],
  );
  return {
    ...choices,
    backing,
    vocal,
    original,
    extras,
    files: backing.audio && {
      backingId: backing.audio.id,
      semitones,
      takes: takes.map(({ audio, ...take }) => ({ ...take, audioId: audio.id })),
    },
    takeNames: takes.map(({ audio }) => audio.name),
    isSending: uploads.some(({ sending }) => sending),
    choose,
    reset() {
      for (const upload of uploads) upload.reset();
      setChoices(DEFAULTS);
    },
  };
}
