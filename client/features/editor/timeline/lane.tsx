import { useReactiveVar } from '@apollo/client/react';
import { Button, HStack, Spinner, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Clip, isBus, type Track } from '../../../../audio/core/mixer/arrangement';
import { clamp } from '../../../../audio/core/statistics';
import { describeError } from '../../../api/errors';
import { useTexts } from '../../../i18n/texts';
import { endOf, type SecondsOf, type Stretch } from '../edits/clips';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { ClipBox } from './clip';
import { grabLane } from './clip-gestures';
import { toPx, toSeconds, type View } from './viewport';

/** What is left of a lane for the waveform, under a clip's name. */
const PICTURE_HEIGHT_PX = 58;
/** More layers than this cost more than they save. */
const MOST_LIFTED = 16;

export const isOnScreen = (clip: Clip, view: View, secondsOf: SecondsOf): boolean =>
  endOf(clip, secondsOf) >= toSeconds(view, 0) && clip.startSeconds <= toSeconds(view, view.widthPx);

export function StretchBox({ className, fromSeconds, toSeconds }: Stretch & { className: string }): ReactNode {
  const view = useReactiveVar(useSession().viewport.view);
  const [left, right] = [fromSeconds, toSeconds].map((seconds) => clamp(toPx(view, seconds), -2, view.widthPx + 2));
  return <div className={className} style={{ left, width: right - left }} />;
}

/** How long `earlier` and `later` crossfade. A clip that lies inside another does not. */
function crossSeconds(earlier: Clip | undefined, later: Clip | undefined, secondsOf: SecondsOf): number {
  if (!earlier || !later || endOf(earlier, secondsOf) > endOf(later, secondsOf)) return 0;
  return Math.max(0, +(endOf(earlier, secondsOf) - later.startSeconds).toFixed(3));
}

/** A track's clips. One that is scrolled out of sight draws none. */
export function Lane({ track, isInSight }: { track: Track; isInSight: boolean }): ReactNode {
  const session = useSession();
  const isRecording = useReactiveVar(session.recorder.recording)?.trackId === track.id;
  return (
    <div className="lane" onPointerDown={(press) => grabLane(session, press)}>
      {isInSight && <LaneContents track={track} />}
      {isRecording && <RecordedSoFar />}
    </div>
  );
}

function LaneContents({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { shelf, viewport, selection } = useSession();
  const { secondsOf } = shelf;
  const view = useReactiveVar(viewport.view);
  const audios = useReactiveVar(shelf.audios);
  const { clipIds, range } = useReactiveVar(selection);
  const selectedIds = new Set(clipIds);
  // As the mixer lays them, so that the one on top is the one that is heard.
  const clips = track.clips.toSorted(
    (a, b) => a.startSeconds - b.startSeconds || endOf(b, secondsOf) - endOf(a, secondsOf),
  );
  const unready = clips.filter(({ audioId }) => !audios.get(audioId)?.outline).map(({ audioId }) => audioId);
  const brokenIds = [...new Set(unready)].filter((audioId) => audios.get(audioId)?.error);
  return (
    <>
      {clips.map((clip, index) => {
        const { outline } = audios.get(clip.audioId) ?? {};
        if (!outline || !(selectedIds.has(clip.id) || isOnScreen(clip, view, secondsOf))) return null;
        return (
          <ClipBox
            key={clip.id}
            {...{ clip, outline, view }}
            name={track.name}
            audioSeconds={secondsOf(clip.audioId)}
            heightPx={PICTURE_HEIGHT_PX}
            crossInSeconds={crossSeconds(clips[index - 1], clip, secondsOf)}
            crossOutSeconds={crossSeconds(clip, clips[index + 1], secondsOf)}
            isSelected={selectedIds.has(clip.id)}
            isLifted={selectedIds.has(clip.id) && selectedIds.size <= MOST_LIFTED}
          />
        );
      })}
      {range?.trackIds.includes(track.id) && <StretchBox className="range" {...range} />}
      {brokenIds.length > 0 ? (
        <HStack className="lane-note" role="alert" layerStyle="panel" borderRadius="l2" py="2" px="3" gap="3">
          <HStack color="fg.error" fontWeight="medium">
            <TriangleAlert size={16} />
            {t('trackBroken')}
          </HStack>
          <Text color="fg.muted">{describeError(audios.get(brokenIds[0])!.error)}</Text>
          <Button
            size="xs"
            variant="outline"
            colorPalette="gray"
            onClick={() => brokenIds.forEach((id) => shelf.retry(id))}
          >
            {t('retry')}
          </Button>
        </HStack>
      ) : (
        unready.length > 0 && (
          <HStack className="lane-note" color="fg.muted">
            <Spinner size="xs" />
            {t('loadingWaveform')}
          </HStack>
        )
      )}
      {isBus(track) && <span className="lane-note">{t(`about.${track.kind as 'group' | 'return'}`)}</span>}
    </>
  );
}

function RecordedSoFar(): ReactNode {
  const { player, recorder } = useSession();
  const toSeconds = useReactiveVar(player.positionSeconds);
  const fromSeconds = recorder.recording()?.fromSeconds ?? Infinity;
  return toSeconds > fromSeconds && <StretchBox className="recorded" {...{ fromSeconds, toSeconds }} />;
}
