import { Button, HStack, Spinner, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Track } from '../../../../audio/core/mixer/arrangement';
import { describeError } from '../../../api/errors';
import { useTexts } from '../../../i18n/texts';
import type { ShelvedAudio } from '../state/audio-shelf';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { Clip } from './clip';
import { startDrag } from './drag';
import { toSeconds } from './viewport';

/** What a clip's name and margins take of the lane's height. */
const FRAME_PX = 26;

interface LaneProps {
  track: Track;
  audio: ShelvedAudio | undefined;
  heightPx: number;
}

export function Lane({ track, audio, heightPx }: LaneProps): ReactNode {
  const t = useTexts(texts);
  const { shelf, player, viewport } = useSession();
  const lane = useRef<HTMLDivElement>(null);
  const seekTo = (clientX: number): void => {
    const view = viewport.view();
    const seconds = toSeconds(view, clientX - lane.current!.getBoundingClientRect().left);
    if (seconds <= view.lengthSeconds) player.seek(Math.max(0, seconds));
  };
  if (audio?.outline) {
    return (
      <div
        className="lane"
        ref={lane}
        onPointerDown={(press) => startDrag(press, { onClick: () => seekTo(press.clientX) })}
      >
        <Clip
          track={track}
          outline={audio.outline}
          audioSeconds={audio.durationSeconds!}
          heightPx={heightPx - FRAME_PX}
          onSeek={seekTo}
        />
      </div>
    );
  }
  return (
    <HStack className="lane" px="4" gap="3" fontSize="sm">
      {audio?.error ? (
        <HStack role="alert" layerStyle="panel" borderRadius="l2" py="2" px="3" gap="3" zIndex="2">
          <HStack color="fg.error" fontWeight="medium">
            <TriangleAlert size={16} />
            {t('trackBroken')}
          </HStack>
          <Text color="fg.muted">{describeError(audio.error)}</Text>
          <Button size="xs" variant="outline" colorPalette="gray" onClick={() => shelf.retry(track.audioId)}>
            {t('retry')}
          </Button>
        </HStack>
      ) : (
        <HStack color="fg.muted">
          <Spinner size="xs" />
          {t('loadingWaveform')}
        </HStack>
      )}
    </HStack>
  );
}
