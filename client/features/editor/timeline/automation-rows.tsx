import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Channel, MAX_TIMELINE_SECONDS, newId } from '../../../../audio/core/mixer/arrangement';
import { inTimeOrder, valueAt } from '../../../../audio/core/mixer/automation';
import { clamp } from '../../../../audio/core/statistics';
import { useTexts } from '../../../i18n/texts';
import { addLane, removeLane, setPoint } from '../edits/lanes';
import { useDerived, useSession } from '../state/session';
import { texts } from '../texts';
import { AutomationLane } from './automation-lane';
import { busNamesOf, possibleLanesOf, scaleOf } from './lane-scale';

interface ChannelProps {
  /** Null for the master. */
  channelId: string | null;
  channel: Channel;
}

export function AddLaneSelect({ channelId, channel }: ChannelProps): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  const buses = useDerived(busNamesOf);
  const unused = possibleLanesOf(channel).filter((laneId) => !channel.automation.some(({ id }) => id === laneId));
  return (
    <select
      className="route-select adding"
      aria-label={t('addLane')}
      value=""
      onChange={({ target }) => store.edit(addLane(channelId, target.value))}
    >
      <option value="" hidden>
        + {t('addLane')}
      </option>
      {unused.map((laneId) => {
        const name = scaleOf(channel, laneId, buses)?.name;
        return name && <option key={laneId} value={laneId} children={name} />;
      })}
    </select>
  );
}

export function AutomationRows({ channelId, channel }: ChannelProps): ReactNode {
  const t = useTexts(texts);
  const { store, player, isReadOnly } = useSession();
  const buses = useDerived(busNamesOf);
  return channel.automation.map((lane) => {
    const scale = scaleOf(channel, lane.id, buses);
    if (!scale) return null;
    const addPoint = (): void => {
      const seconds = clamp(player.positionSeconds(), 0, MAX_TIMELINE_SECONDS);
      const value = lane.points.length ? valueAt(inTimeOrder(lane.points), seconds, scale.curve) : scale.resting;
      store.edit(setPoint(channelId, lane.id, { id: newId(), seconds, value }));
    };
    return (
      <div key={lane.id} className="sub-row" role="group" aria-label={t('laneOf', { name: scale.name })}>
        <fieldset className="sub-header" disabled={isReadOnly}>
          <span title={scale.name}>{scale.name}</span>
          <button className="chip bare" title={t('addPoint')} aria-label={t('addPoint')} onClick={addPoint}>
            <Plus size={14} />
          </button>
          <button
            className="chip bare"
            title={t('removeLane')}
            aria-label={t('removeLane')}
            onClick={() => store.edit(removeLane(channelId, lane.id))}
          >
            <X size={14} />
          </button>
        </fieldset>
        <AutomationLane {...{ channelId, lane, scale }} />
      </div>
    );
  });
}
