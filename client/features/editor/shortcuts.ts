import { toggleMute, toggleSolo } from './state/document';
import type { EditorSession } from './state/session';

const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';
const OPEN_DIALOG = ':is([role=dialog], [role=alertdialog], [role=menu])[data-state=open]';

/** By what the key types where that is Latin, as on AZERTY; otherwise, as in Hangul mode, by where it sits. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

function actionsOf(session: EditorSession): Record<string, (() => unknown) | undefined> {
  const { store, saver, player, selectedId, dialog, isReadOnly } = session;
  const { tracks } = store.document();
  const track = tracks.find(({ id }) => id === selectedId());
  const transport = { Space: () => tracks.length && player.toggle() };
  if (isReadOnly) return transport;
  const askToDelete = track && (() => dialog({ kind: 'delete', trackId: track.id }));
  return {
    ...transport,
    'Mod+S': () => saver.save(),
    'Mod+Z': () => store.undo(),
    'Mod+Y': () => store.redo(),
    'Mod+Shift+Z': () => store.redo(),
    Delete: askToDelete,
    Backspace: askToDelete,
    M: track && (() => store.edit(toggleMute(track))),
    S: track && (() => store.edit(toggleSolo(track))),
  };
}

export function handleShortcut(session: EditorSession, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey) return;
  const name = nameOf(event);
  const isIn = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
  // Saving works everywhere, or the browser would offer to save the page.
  if (name !== 'Mod+S' && (isIn(TYPING) || document.querySelector(OPEN_DIALOG))) return;
  if (name === 'Space' && isIn('[type=checkbox]')) return;
  const action = actionsOf(session)[name];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || name.startsWith('Mod+')) action();
}
