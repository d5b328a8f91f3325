import { useQuery } from '@apollo/client/react';
import { Button, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useMemo, useState } from 'react';
import { COVER_CONTROLS } from '../../../audio/core/cover/plan';
import { createArrangement, trackOfAudio } from '../../../audio/core/mixer/arrangement';
import { parseKey } from '../../../audio/core/music/key';
import { CLEANING_TOOLS, cleaningAt, DEFAULT_TUNING_STRENGTH, type NoteEdit } from '../../../audio/core/voice/settings';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { SliderRow } from '../../controls/fields/slider-row';
import { Unloaded } from '../../controls/load-states';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { waitForEnd } from '../jobs/download-menu';
import { jobError } from '../jobs/job';
import { Transport } from '../player/transport';
import { STORED_AUDIO } from '../upload/use-upload';
import { describeVocalWork, TREATED_VOCAL } from './describe';
import { PianoRoll } from './piano-roll';
import { texts } from './texts';
import { formatStrength, TuningFields } from './tuning-fields';
import { useArrangementPlayer } from './arrangement-player';
import { type SungVoice, useSungVoices, useTunedVoices } from './use-tuning';

const START_VOCAL_TREATMENT = graphql(`
  mutation StartVocalTreatment($input: StartVocalTreatmentInput!) {
    startVocalTreatment(input: $input) {
      id
    }
  }
`);

const DEFAULTS = {
  ...cleaningAt(1),
  tuning: DEFAULT_TUNING_STRENGTH,
  isHard: false,
  scale: 'chromatic',
  edits: [] as NoteEdit[],
};

interface VocalDialogProps {
  audioId: string;
  /** The new audio has the old one's length and timing, so a clip only needs its id. */
  onTreated: (audioId: string) => void;
  onClose: () => void;
}

function VocalTools({
  audio,
  voices,
  onTreated,
  onClose,
}: Omit<VocalDialogProps, 'audioId'> & { audio: AudioSummaryFragment; voices: SungVoice[] }): ReactNode {
  const t = useTexts(texts);
  const [choices, setChoices] = useDraft(`vocal.${audio.id}`, DEFAULTS);
  const choose = (change: Partial<typeof DEFAULTS>): void => setChoices((now) => ({ ...now, ...change }));
  const { scale, ...chosen } = choices;
  const tuning = { strength: chosen.tuning, isHard: chosen.isHard, edits: chosen.edits, key: parseKey(scale) ?? null };
  const tuned = useTunedVoices(voices, [tuning]);
  const player = useArrangementPlayer(
    useMemo(
      () => ({ arrangement: createArrangement([trackOfAudio(tuned[0].id, { id: 'voice' })]), audios: tuned }),
      [tuned],
    ),
  );
  const [percent, setPercent] = useState(0);
  const [apply, isApplying] = useAction(async () => {
    player?.pause();
    setPercent(0);
    const outputFormat = audio.sampleRate === 44_100 ? 'wav-44-24' : 'wav-48-24';
    const input = { ...chosen, audioId: audio.id, key: tuning.key && scale, outputFormat };
    const { id } = (await apollo.mutate({ mutation: START_VOCAL_TREATMENT, variables: { input } })).data!
      .startVocalTreatment;
    const ended = await waitForEnd(id, setPercent);
    if (ended.status === 'CANCELLED') return;
    if (ended.status === 'FAILED') throw jobError(ended);
    const { output, vocalReport } = (
      await apollo.query({ query: TREATED_VOCAL, variables: { id }, fetchPolicy: 'no-cache' })
    ).data!.job;
    onTreated(output!.id);
    toaster.success({ title: t('applied'), description: describeVocalWork(vocalReport!).join(' ') });
    onClose();
  });
  return (
    <Stack gap="5">
      {player && <Transport player={player} audio={audio} />}
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 17rem' }} gap="6">
        <div>
          {player && (
            <PianoRoll voice={tuned[0]} tuning={tuning} player={player} onEdit={(edits) => choose({ edits })} />
          )}
        </div>
        <Stack gap="4">
          {CLEANING_TOOLS.map((tool) => (
            <SliderRow
              key={tool}
              label={t(tool)}
              range={COVER_CONTROLS.tuning}
              value={choices[tool]}
              format={formatStrength}
              onChange={(share) => choose({ [tool]: share })}
            />
          ))}
          <TuningFields value={choices} onChange={choose} />
        </Stack>
      </Grid>
      <HStack gap="3" wrap="wrap" justify="end">
        <Text flex="1 1 20rem" fontSize="xs" color="fg.muted">
          {t('dialogHint')}
        </Text>
        <Button variant="outline" colorPalette="gray" disabled={isApplying} onClick={onClose}>
          {t('cancel')}
        </Button>
        <Button loading={isApplying} loadingText={t('applying', { percent })} onClick={() => apply()}>
          {t('apply')}
        </Button>
      </HStack>
    </Stack>
  );
}

function LoadedTools({
  audio,
  ...dialog
}: Omit<VocalDialogProps, 'audioId'> & { audio: AudioSummaryFragment }): ReactNode {
  const sung = useSungVoices([audio]);
  return sung.voices ? <VocalTools {...dialog} audio={audio} voices={sung.voices} /> : <Unloaded query={sung} />;
}

/** Cleans and tunes one file into new audio. Mount it to open it. */
export default function VocalDialog({ audioId, ...dialog }: VocalDialogProps): ReactNode {
  const t = useTexts(texts);
  const query = useQuery(STORED_AUDIO, { variables: { id: audioId } });
  return (
    <Modal isOpen size="xl" title={t('dialogTitle')} onClose={dialog.onClose}>
      {query.data ? <LoadedTools {...dialog} audio={query.data.audio} /> : <Unloaded query={query} />}
    </Modal>
  );
}
