import { useReactiveVar } from '@apollo/client/react';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { useTexts } from '../../../i18n/texts';
import { AddTrackButton, AddTrackMenu, EmptyTimeline } from '../add-tracks';
import { colorOf, trackOf } from '../edits/tracks';
import { formatVolumeDb } from '../fader';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { UploadRows } from '../upload-rows';
import { MasterPanel } from './master-panel';
import { OutputField, SendFields } from './routing-fields';
import { FxButton, PanFader, TrackMeter, TrackName, TrackSwitches, useTrackRows, VolumeFader } from './track-controls';

export function MixerView(): ReactNode {
  const t = useTexts(texts);
  const selected = useReactiveVar(useSession().selectedId);
  return (
    <section className="mixer" aria-label={t('mixer')}>
      <UploadRows />
      <div className="strips">
        {useTrackRows().map(({ id, isAudible }) => (
          <ChannelStrip key={id} {...{ id, isAudible }} isSelected={id === selected} />
        ))}
        <div className="strip-adder">
          <AddTrackButton size="2xs" variant="subtle" />
          <AddTrackMenu />
        </div>
        <MasterPanel />
      </div>
      <EmptyTimeline />
    </section>
  );
}

interface ChannelStripProps {
  id: string;
  isAudible: boolean;
  isSelected: boolean;
}

const ChannelStrip = memo(function ChannelStrip({ id, isAudible, isSelected }: ChannelStripProps): ReactNode {
  const t = useTexts(texts);
  const { selectedId, isReadOnly } = useSession();
  const track = useDocument((document) => trackOf(document, id));
  if (!track) return null;
  const select = (): void => void selectedId(id);
  return (
    <fieldset
      className="strip"
      disabled={isReadOnly}
      aria-label={track.name}
      aria-current={isSelected}
      data-silent={isAudible ? undefined : ''}
      style={{ '--track': colorOf(track) } as CSSProperties}
      onPointerDownCapture={select}
      onFocus={select}
    >
      <TrackName track={track} />
      <small>{t(`kind.${track.kind}`)}</small>
      <FxButton track={track} />
      <div className="strip-sends">
        <SendFields track={track} />
      </div>
      <OutputField track={track} />
      <div className="strip-pan">
        <PanFader track={track} />
      </div>
      <div className="strip-fader">
        <VolumeFader isVertical track={track} />
        <TrackMeter isVertical track={track} />
      </div>
      <b aria-hidden>{formatVolumeDb(track.volume)}</b>
      <div className="strip-switches">
        <TrackSwitches track={track} />
      </div>
    </fieldset>
  );
});
