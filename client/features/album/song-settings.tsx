import { skipToken, useQuery } from '@apollo/client/react';
import { Button, CloseButton, Flex, HStack, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { SONG_CONTROLS } from '../../../audio/core/album/album';
import { MIN_MASTERING_SECONDS } from '../../../audio/core/mastering/masterable';
import { hundredth } from '../../../audio/core/statistics';
import { Disclosure } from '../../controls/disclosure';
import { FileButton } from '../../controls/fields/file-button';
import { SliderRow } from '../../controls/fields/slider-row';
import { Tick } from '../../controls/fields/toggles';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { TagFields } from '../tags/tag-fields';
import { valuesOf } from '../tags/tag-values';
import { AUDIO_ACCEPT } from '../upload/upload-slot';
import { STORED_AUDIO } from '../upload/send-audio';
import { CutWaveform } from './cut-waveform';
import type { DraftSong } from './draft';
import { SecondsField } from './seconds-field';
import { texts } from './texts';
import type { PreviewSong } from './use-preview';
import type { SongFiles } from './use-song-files';

const SMALL = { size: 'sm', variant: 'outline', colorPalette: 'gray', bg: 'bg.panel' } as const;
/** What "trim the silence" leaves: a breath before the first note, and the last of a reverb after the end. */
const KEPT_SILENCE_SECONDS = { start: 0.2, end: 1.5 };

interface SongSettingsProps {
  song: DraftSong;
  audio: AudioSummaryFragment;
  planned: PreviewSong | undefined;
  files: SongFiles;
  onChange: (fields: Partial<DraftSong>) => void;
}

export function SongSettings({ song, audio, planned, files, onChange }: SongSettingsProps): ReactNode {
  const t = useTexts(texts);
  const { key, startSeconds, instrumentalId } = song;
  const { durationSeconds } = audio;
  const endSeconds = Math.min(song.endSeconds ?? Infinity, durationSeconds);
  const instrumental = useQuery(STORED_AUDIO, instrumentalId ? { variables: { id: instrumentalId } } : skipToken).data
    ?.audio;
  const offsetLu = song.offsetLu ?? planned?.offsetLu ?? 0;
  const setEnd = (seconds: number): void =>
    onChange({ endSeconds: seconds >= hundredth(durationSeconds) ? null : seconds });
  const spare = {
    start: Math.max(0, (planned?.silentStartSeconds ?? 0) - KEPT_SILENCE_SECONDS.start),
    end: Math.max(0, (planned?.silentEndSeconds ?? 0) - KEPT_SILENCE_SECONDS.end),
  };
  // The silences are those of the last answer, and would be taken off twice before the next.
  const [trimmedBy, setTrimmedBy] = useState<PreviewSong>();
  function trimSilence(): void {
    setTrimmedBy(planned);
    onChange({ startSeconds: hundredth(startSeconds + spare.start) });
    if (spare.end) setEnd(hundredth(endSeconds - spare.end));
  }
  const { fadeSeconds } = SONG_CONTROLS;
  return (
    <Stack gap="4" p={{ base: '3', md: '4' }} bg="bg.subtle" borderTopWidth="1px">
      <CutWaveform song={song} audio={audio} />
      <SimpleGrid columns={{ base: 2, sm: 4 }} gap="3">
        <SecondsField
          label={t('start')}
          value={startSeconds}
          range={{ min: 0, max: endSeconds - MIN_MASTERING_SECONDS }}
          onChange={(startSeconds) => onChange({ startSeconds })}
        />
        <SecondsField
          label={t('end')}
          value={endSeconds}
          range={{ min: startSeconds + MIN_MASTERING_SECONDS, max: Infinity }}
          onChange={setEnd}
        />
        <SecondsField
          label={t('fadeIn')}
          value={song.fadeInSeconds}
          range={fadeSeconds}
          onChange={(fadeInSeconds) => onChange({ fadeInSeconds })}
        />
        <SecondsField
          label={t('fadeOut')}
          value={song.fadeOutSeconds}
          range={fadeSeconds}
          onChange={(fadeOutSeconds) => onChange({ fadeOutSeconds })}
        />
      </SimpleGrid>
      <Flex gap="2" wrap="wrap">
        <Button {...SMALL} disabled={spare.start + spare.end < 0.05 || trimmedBy === planned} onClick={trimSilence}>
          {t('trimSilence')}
        </Button>
        <FileButton {...SMALL} accept={AUDIO_ACCEPT} onFiles={([file]) => files.send(key, file, 'song')}>
          {t('replace')}
        </FileButton>
        {instrumentalId ? (
          <HStack ps="3" gap="1" minWidth="0" fontSize="sm" borderWidth="1px" borderRadius="l2" bg="bg.panel">
            <Text truncate>{`Inst. · ${instrumental?.name ?? ''}`}</Text>
            <CloseButton
              size="xs"
              colorPalette="gray"
              aria-label={t('remove', { name: 'Inst.' })}
              onClick={() => onChange({ instrumentalId: null })}
            />
          </HStack>
        ) : (
          <FileButton {...SMALL} accept={AUDIO_ACCEPT} onFiles={([file]) => files.send(key, file, 'instrumental')}>
            {t('addInstrumental')}
          </FileButton>
        )}
      </Flex>
      <Stack gap="2">
        <SliderRow
          label={t('offset')}
          range={SONG_CONTROLS.offsetLu}
          value={offsetLu}
          format={(lu) => `${formatSigned(lu)} LU`}
          onChange={(offsetLu) => onChange({ offsetLu })}
        />
        <Flex gapX="3" gapY="1" align="center" wrap="wrap">
          <Tick
            label={t('autoOffset')}
            isOn={song.offsetLu === null}
            onChange={(isOn) => onChange({ offsetLu: isOn ? null : offsetLu })}
          />
          <Text fontSize="xs" color="fg.subtle">
            {t('offsetHint')}
          </Text>
        </Flex>
      </Stack>
      <Disclosure summary={<Text as="span" fontWeight="medium" children={t('credits')} />}>
        <TagFields
          tags={['artist', 'isrc', 'uci', 'composer', 'lyricist', 'arranger', 'credits', 'lyrics']}
          columns={{ base: 2, sm: 3 }}
          values={song.tags}
          placeholders={planned && valuesOf(planned.tags)}
          onChange={(tags) => onChange({ tags })}
        />
      </Disclosure>
    </Stack>
  );
}
