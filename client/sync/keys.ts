import type { SharedDocument } from './shared-document';

const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';

export const isAimedAt = ({ target }: KeyboardEvent, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

export const isTyping = (event: KeyboardEvent): boolean => isAimedAt(event, TYPING);

/** By what the key types where that is Latin, as on AZERTY; otherwise, as in Hangul mode, by where it sits. */
export function nameOfKey({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

/** Save, undo and redo. They work in dialogs too, and a text field keeps its own undo. */
export function handleHistoryKey<Document extends object>(
  { store, saver }: Omit<SharedDocument<Document>, 'close'>,
  event: KeyboardEvent,
): void {
  if (event.defaultPrevented || event.altKey) return;
  const name = nameOfKey(event);
  const redo = (): void => store.redo();
  const action = { 'Mod+S': () => saver.save(), 'Mod+Z': () => store.undo(), 'Mod+Y': redo, 'Mod+Shift+Z': redo }[name];
  if (!action || (name !== 'Mod+S' && isTyping(event) && !isAimedAt(event, 'select'))) return;
  event.preventDefault();
  void action();
}
