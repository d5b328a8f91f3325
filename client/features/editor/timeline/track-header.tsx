import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Track } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import { formatVolumeDb } from '../fader';
import { FxButton, PanFader, TrackMeter, TrackName, TrackSwitches, VolumeFader } from '../mixer/track-controls';
import { useSession } from '../state/session';
import { texts } from '../texts';

interface TrackHeaderProps {
  track: Track;
  isExpanded: boolean;
}

/** Dragging a clip changes nothing that it shows. */
const showsTheSame = (before: TrackHeaderProps, after: TrackHeaderProps): boolean =>
  before.isExpanded === after.isExpanded &&
  (Object.keys(after.track) as (keyof Track)[]).every(
    (key) => key === 'clips' || before.track[key] === after.track[key],
  );

export const TrackHeader = memo(function TrackHeader({ track, isExpanded }: TrackHeaderProps): ReactNode {
  const t = useTexts(texts);
  const session = useSession();
  const hasMore = track.takes.length > 0 || track.automation.some(({ points }) => points.length > 0);
  return (
    <div className="track-controls">
      <div className="track-title">
        <fieldset disabled={session.isReadOnly}>
          <TrackName track={track} />
          <TrackSwitches track={track} />
          <FxButton track={track} />
        </fieldset>
        <button
          className="chip bare expand"
          title={t('command.expand')}
          aria-label={t('command.expand')}
          aria-expanded={isExpanded}
          data-lit={hasMore ? '' : undefined}
          onClick={() => session.expand(track.id, !isExpanded)}
        >
          {isExpanded ? <ChevronUp size={14} /> : <ChevronDown size={14} />}
        </button>
      </div>
      <div className="track-faders">
        <VolumeFader track={track} />
        <span aria-hidden>{formatVolumeDb(track.volume)}</span>
        <PanFader track={track} />
      </div>
      <TrackMeter track={track} />
    </div>
  );
}, showsTheSame);
