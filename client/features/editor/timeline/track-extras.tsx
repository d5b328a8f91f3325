import { HStack } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Track } from '../../../../audio/core/mixer/arrangement';
import { TRACK_COLORS } from '../../../../audio/core/mixer/track-colors';
import { ToolButton } from '../../../controls/tool-button';
import { useTexts } from '../../../i18n/texts';
import { PresetPicker } from '../../presets/preset-picker';
import { changeTrack, colorOf, setChain } from '../edits/tracks';
import { useSession } from '../state/session';
import { texts } from '../texts';
import { AddLaneSelect, AutomationRows } from './automation-rows';
import { TakeRow } from './take-row';

/** What an expanded track shows: its takes, its lanes, and its colour and preset. */
export function TrackExtras({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { store, dialog, isReadOnly } = useSession();
  return (
    <>
      {track.takes.map((take, index) => (
        <TakeRow key={take.id} track={track} take={take} number={index + 1} />
      ))}
      <AutomationRows channelId={track.id} channel={track} />
      <fieldset className="sub-row extras" disabled={isReadOnly}>
        <div className="sub-header">
          <AddLaneSelect channelId={track.id} channel={track} />
        </div>
        <HStack px="3" gapX="4" wrap="wrap">
          <HStack role="group" aria-label={t('color')}>
            {(Object.keys(TRACK_COLORS) as (keyof typeof TRACK_COLORS)[]).map((name) => (
              <button
                key={name}
                className="swatch"
                aria-label={t(`color.${name}`)}
                aria-pressed={colorOf(track) === TRACK_COLORS[name]}
                style={{ color: TRACK_COLORS[name] }}
                onClick={() => store.edit(changeTrack(track.id, { color: TRACK_COLORS[name] }))}
              />
            ))}
          </HStack>
          <PresetPicker size="xs" chain={track.fxChain} onLoad={(fxChain) => store.edit(setChain(track.id, fxChain))} />
          <ToolButton
            size="xs"
            icon={Trash2}
            label={t('deleteTrack')}
            onClick={() => dialog({ kind: 'delete', trackId: track.id })}
          />
        </HStack>
      </fieldset>
    </>
  );
}
