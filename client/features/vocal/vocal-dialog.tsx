import { Grid, Stack } from '@chakra-ui/react';
import { type ReactNode, useMemo } from 'react';
import { COVER_CONTROLS } from '../../../audio/core/cover/plan';
import { createArrangement, trackOfAudio } from '../../../audio/core/mixer/arrangement';
import { parseKey } from '../../../audio/core/music/key';
import { CLEANING_TOOLS, cleaningAt, DEFAULT_TUNING_STRENGTH, type NoteEdit } from '../../../audio/core/voice/settings';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { SliderRow } from '../../controls/fields/slider-row';
import { Unloaded } from '../../controls/load-states';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { Transport } from '../player/transport';
import { ApplyBar, type AudioToolProps, type LoadedToolProps, ToolModal } from './audio-tool';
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

function VocalTools({ voices, ...tool }: LoadedToolProps & { voices: SungVoice[] }): ReactNode {
  const { audio } = tool;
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
  async function start(outputFormat: string): Promise<string> {
    player?.pause();
    const input = { ...chosen, audioId: audio.id, key: tuning.key && scale, outputFormat };
    const { data } = await apollo.mutate({ mutation: START_VOCAL_TREATMENT, variables: { input } });
    return data!.startVocalTreatment.id;
  }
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
      <ApplyBar {...tool} hint={t('dialogHint')} doneTitle={t('applied')} start={start} />
    </Stack>
  );
}

function LoadedTools(tool: LoadedToolProps): ReactNode {
  const sung = useSungVoices([tool.audio]);
  return sung.voices ? <VocalTools {...tool} voices={sung.voices} /> : <Unloaded query={sung} />;
}

/** Cleans and tunes one file into new audio. Mount it to open it. */
export function VocalDialog(dialog: AudioToolProps): ReactNode {
  return <ToolModal {...dialog} size="xl" title={useTexts(texts)('dialogTitle')} tool={LoadedTools} />;
}
