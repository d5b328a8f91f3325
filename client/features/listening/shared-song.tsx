import { Box, Flex, Heading, IconButton, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { saveFile } from '../../api/kakao-talk';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { matchedGains } from '../../audio/matched-gains';
import type { Player } from '../../audio/player';
import { usePlayer } from '../../audio/use-player';
import { Segments } from '../../controls/fields/choices';
import { Waveform } from '../../controls/graphics/waveform';
import { Panel } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { PlayControl } from '../player/play-control';
import { Playhead } from '../player/playhead';
import { texts as playerTexts } from '../player/texts';
import { CommentForm, useCommentDraft } from './comment-form';
import { CommentList, versionLabel } from './comment-list';
import { Markers, Span } from './markers';
import { texts } from './texts';
import {
  type Comment,
  fetchVersionLinks,
  type LinkKeys,
  type Listening,
  type SharedSong,
  sharedSource,
} from './use-listening';

/** A player that has ended goes back to the start, which no pause does. */
function useEnd(player: Player, durationSeconds: number, onEnd: () => void): void {
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    let states = [player.state, player.state];
    return player.subscribe(() => {
      const [playing, paused] = states;
      states = [paused, player.state];
      const hasEnded = playing.isPlaying && !paused.isPlaying && paused.positionSeconds > durationSeconds - 1;
      if (hasEnded && player.state.positionSeconds === 0) end();
    });
  }, [player, durationSeconds]);
}

/** Once this song is heard, the server decodes the next, which would otherwise start after seconds of silence. */
function usePrepared(player: Player, keys: LinkKeys, nextKey: string | undefined): void {
  const isHeard = useSyncExternalStore(player.subscribe, () => player.state.positionSeconds > 0);
  useEffect(() => {
    if (isHeard && nextKey)
      sharedSource(keys, nextKey)
        .fetchLinks()
        .catch(() => undefined);
  }, [isHeard, keys, nextKey]);
}

interface SharedSongProps {
  keys: LinkKeys;
  listening: Listening;
  /** None where the link shares only a ZIP. */
  song: SharedSong | undefined;
  next: SharedSong | undefined;
  autoPlay: boolean;
  onEnd: () => void;
  /** Between the player and the comments. */
  children: ReactNode;
}

export function SharedSongView({ keys, listening, song, next, autoPlay, onEnd, children }: SharedSongProps): ReactNode {
  const t = useTexts(texts);
  const versions = song?.versions ?? [];
  const [chosen, choose] = useState<number>();
  const heard = versions.find(({ number }) => number === chosen) ?? versions.at(-1);
  const gains = matchedGains(versions.map(({ integratedLufs }) => integratedLufs));
  const player = usePlayer(
    versions.map(({ key, durationSeconds }, at) => ({
      ...{ id: key, durationSeconds, source: sharedSource(keys, key) },
      gain: key === heard?.key ? gains[at] : 0,
    })),
    { identity: `${listening.isOpen}` },
  );
  const durationSeconds = Math.max(0, ...versions.map((version) => version.durationSeconds));
  useEffect(() => void (autoPlay && player.play()), [player, autoPlay]);
  useEnd(player, durationSeconds, onEnd);
  usePrepared(player, keys, next?.versions.at(-1)?.key);

  const [draft, setDraft] = useCommentDraft(keys.token, song?.key);
  const comments = listening.comments.filter(({ songKey }) => songKey === (song?.key ?? null));
  const playFrom = ({ startSeconds }: Comment): void => {
    player.seek(startSeconds!);
    player.play();
  };
  const [save, isSaving] = useAction(async () => {
    const { downloadUrl } = await fetchVersionLinks(keys, heard!.key);
    if (!downloadUrl) throw new CodedError('DOWNLOAD_FAILED');
    saveFile(downloadUrl);
  });
  return (
    <>
      {heard && (
        <Panel gap="3">
          {listening.songs.length > 1 && <Heading size="md">{song!.title}</Heading>}
          <Flex align="center" gap="3" wrap="wrap">
            <PlayControl player={player} durationSeconds={durationSeconds} flex="1" />
            {versions.length > 1 && (
              <Box width={{ base: 'full', sm: `${4 * versions.length}rem` }} order={{ base: 1, sm: 0 }}>
                <Segments
                  isWide
                  label={playerTexts.t('version')}
                  options={versions.map(({ number }) => ({ value: number, label: versionLabel(number) }))}
                  value={heard.number}
                  onChange={choose}
                />
              </Box>
            )}
            {heard.downloadUrl && (
              <IconButton
                size="lg"
                variant="ghost"
                colorPalette="gray"
                title={t('download')}
                aria-label={t('download')}
                loading={isSaving}
                onClick={() => save()}
              >
                <Download />
              </IconButton>
            )}
          </Flex>
          <Stack gap="1">
            <Playhead player={player} durationSeconds={durationSeconds}>
              {draft.pin === 'range' && <Span {...draft} durationSeconds={durationSeconds} insetY="0" opacity={0.25} />}
              <Box style={{ width: `${(100 * heard.durationSeconds) / durationSeconds}%` }}>
                <Waveform peaks={heard.waveform} heightPx={96} />
              </Box>
            </Playhead>
            <Markers comments={comments} durationSeconds={durationSeconds} onPlay={playFrom} />
          </Stack>
          {versions.length > 1 && (
            <Text fontSize="xs" color="fg.subtle">
              {t('matchedHint')}
            </Text>
          )}
        </Panel>
      )}
      {listening.isOpen && (
        <CommentForm
          {...{ keys, player, durationSeconds, draft, setDraft }}
          about={{ songKey: song?.key, versionNumber: heard?.number }}
        />
      )}
      {children}
      <CommentList
        {...{ keys, listening, comments }}
        showsVersions={versions.length !== 1}
        onPlay={heard && playFrom}
      />
    </>
  );
}
