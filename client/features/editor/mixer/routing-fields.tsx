import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBus, type Track } from '../../../../audio/core/mixer/arrangement';
import { useTexts } from '../../../i18n/texts';
import { addTrack } from '../commands';
import { changeTrack, removeSend, setSend } from '../edits/tracks';
import { Fader, formatVolumeDb, VOLUME_FADER } from '../fader';
import { useDerived, useSession } from '../state/session';
import { texts } from '../texts';

const NEW_SEND_LEVEL = 0.25;
/** No id is this long. */
const NEW_BUS = 'new'.padEnd(100, '.');

function useBuses({ id: ownId }: Track): { id: string; name: string }[] {
  return useDerived(({ tracks }) =>
    tracks.filter((bus) => isBus(bus) && bus.id !== ownId).map(({ id, name }) => ({ id, name })),
  );
}

/** Makes the bus first where the user chose a new one, and keeps the track selected. */
function useBusChoice(track: Track, kind: 'group' | 'return'): (value: string) => string | undefined {
  const session = useSession();
  return (value) => {
    const busId = value === NEW_BUS ? addTrack(session, kind) : value;
    session.selectedId(track.id);
    return busId;
  };
}

export function OutputField({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  const buses = useBuses(track);
  const choose = useBusChoice(track, 'group');
  return (
    <select
      className="route-select"
      aria-label={t('output')}
      title={t('output')}
      value={buses.find(({ id }) => id === track.outputId)?.id ?? ''}
      onChange={({ target }) => store.edit(changeTrack(track.id, { outputId: choose(target.value) || null }))}
    >
      <option value="">→ {t('master')}</option>
      {buses.map(({ id, name }) => (
        <option key={id} value={id}>
          → {name}
        </option>
      ))}
      <option value={NEW_BUS}>+ {t('add.group')}</option>
    </select>
  );
}

export function SendFields({ track }: { track: Track }): ReactNode {
  const t = useTexts(texts);
  const { store } = useSession();
  const buses = useBuses(track);
  const choose = useBusChoice(track, 'return');
  const add = (value: string): void => {
    const id = choose(value);
    if (id) store.edit(setSend(track.id, { id, level: NEW_SEND_LEVEL, preFader: false }));
  };
  return (
    <>
      {track.sends.map((send) => {
        const name = buses.find(({ id }) => id === send.id)?.name;
        if (name === undefined) return null;
        return (
          <div key={send.id} className="send" role="group" aria-label={t('sendTo', { name })}>
            <span title={name}>{name}</span>
            <button
              className="chip"
              title={t('preFaderHint')}
              aria-label={t('preFader')}
              aria-pressed={send.preFader}
              data-lit={send.preFader ? '' : undefined}
              onClick={() => store.edit(setSend(track.id, { ...send, preFader: !send.preFader }))}
            >
              PRE
            </button>
            <button
              className="chip bare"
              title={t('removeSend')}
              aria-label={t('removeSend')}
              onClick={() => store.edit(removeSend(track.id, send.id))}
            >
              <X size={12} />
            </button>
            <Fader
              {...VOLUME_FADER}
              label={t('sendTo', { name })}
              value={send.level}
              change={(level) => setSend(track.id, { ...send, level })}
            />
            <small aria-hidden>{formatVolumeDb(send.level)}</small>
          </div>
        );
      })}
      <select
        className="route-select adding"
        aria-label={t('addSend')}
        value=""
        onChange={({ target }) => add(target.value)}
      >
        <option value="" hidden>
          + {t('addSendBrief')}
        </option>
        {buses
          .filter((bus) => !track.sends.some(({ id }) => id === bus.id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        <option value={NEW_BUS}>+ {t('add.return')}</option>
      </select>
    </>
  );
}
