// What a track's header and its channel strip share. Plain elements, since there can be 80 of each.
import { useReactiveVar } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { isBus, MAX_TRACK_NAME_LENGTH, type Track } from '../../../../audio/core/mixer/arrangement';
import { laneOf, PAN_LANE } from '../../../../audio/core/mixer/automation';
import { audibleIds } from '../../../../audio/core/mixer/routing';
import { LevelMeter } from '../../../controls/graphics/level-meter';
import { useTexts } from '../../../i18n/texts';
import { CommitInput } from '../commit-input';
import { changeTrack, toggleMute, toggleSolo } from '../edits/tracks';
import { Fader, formatPan, VOLUME_FADER } from '../fader';
import { useDerived, useSession } from '../state/session';
import { texts } from '../texts';

type Props = { track: Track };

/** Every track's id, and whether its sound reaches the master. */
export const useTrackRows = (): { id: string; isAudible: boolean }[] =>
  useDerived((document) => {
    const audible = audibleIds(document);
    return document.tracks.map(({ id }) => ({ id, isAudible: audible.has(id) }));
  });

export function TrackName({ track: { id, name } }: Props): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  return (
    <CommitInput
      aria-label={t('trackName')}
      title={name}
      maxLength={MAX_TRACK_NAME_LENGTH}
      value={name}
      onCommit={(text) => store.edit(changeTrack(id, { name: text }))}
    />
  );
}

export function TrackSwitches({ track }: Props): ReactNode {
  const t = useTexts(texts);
  const { store, recorder } = useSession();
  const isArmed = useReactiveVar(recorder.armedId) === track.id;
  const switchOf = (name: 'arm' | 'mute' | 'solo', mark: string, isOn: boolean, onClick: () => void): ReactNode => (
    <button
      className={`chip ${name}`}
      title={t(`command.${name}`)}
      aria-label={t(`command.${name}`)}
      aria-pressed={isOn}
      onClick={onClick}
    >
      {mark}
    </button>
  );
  return (
    <>
      {!isBus(track) && switchOf('arm', 'R', isArmed, () => recorder.arm(isArmed ? null : track.id))}
      {switchOf('mute', 'M', track.mute, () => store.edit(toggleMute(track)))}
      {switchOf('solo', 'S', track.solo, () => store.edit(toggleSolo(track)))}
    </>
  );
}

export function FxButton({ track: { id, fxChain } }: Props): ReactNode {
  const t = useTexts(texts);
  const { dialog } = useSession();
  return (
    <button
      className="chip fx"
      title={t('fxChain')}
      aria-label={t('fxCount', { count: fxChain.length })}
      data-lit={fxChain.length ? '' : undefined}
      onClick={() => dialog({ kind: 'chain', trackId: id })}
    >
      FX{fxChain.length > 0 && ` ${fxChain.length}`}
    </button>
  );
}

export function VolumeFader({ track: { id, volume }, isVertical }: Props & { isVertical?: boolean }): ReactNode {
  const t = useTexts(texts);
  return (
    <Fader
      {...VOLUME_FADER}
      isVertical={isVertical}
      label={t('volume')}
      value={volume}
      change={(value) => changeTrack(id, { volume: value })}
    />
  );
}

/** A pan lane takes the knob's place. */
export function PanFader({ track }: Props): ReactNode {
  const t = useTexts(texts);
  const isAutomated = laneOf(track, PAN_LANE) !== undefined;
  return (
    <>
      <Fader
        label={t('pan')}
        min={-1}
        max={1}
        rest={0}
        format={formatPan}
        isDisabled={isAutomated}
        value={track.pan}
        change={(pan) => changeTrack(track.id, { pan })}
      />
      <span aria-hidden>{isAutomated ? t('auto') : formatPan(track.pan)}</span>
    </>
  );
}

/** An armed track shows its input. */
export function TrackMeter({ track: { id }, isVertical }: Props & { isVertical?: boolean }): ReactNode {
  const { player, recorder } = useSession();
  const read = (): ReturnType<typeof recorder.input.readPeaks> | undefined =>
    recorder.armedId() === id ? recorder.input.readPeaks() : player.meters?.tracks[id]?.peaks;
  return <LevelMeter isVertical={isVertical} height={isVertical ? 'auto' : '2.5'} read={read} />;
}
