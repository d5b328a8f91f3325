import { handleHistoryKey, isAimedAt, isTyping, nameOfKey } from '../../sync/keys';
import { type CommandName, COMMANDS } from './commands';
import type { EditorSession } from './state/session';

const OPEN_DIALOG = ':is([role=dialog], [role=alertdialog], [role=menu])[data-state=open]';
/** Space and Enter press these. */
const PRESSABLE = 'button, a, summary, [role=button], [type=checkbox], [type=radio]';

/** The sheet lists them in this order, each by its first key. */
export const SHORTCUTS: Partial<Record<CommandName, string[]>> = {
  play: ['Space'],
  toStart: ['Home'],
  record: ['R'],
  arm: ['Shift+R'],
  loop: ['L'],
  metronome: ['K'],
  addMarker: ['Shift+M'],
  split: ['Mod+E', 'T'],
  cut: ['Mod+X'],
  copy: ['Mod+C'],
  paste: ['Mod+V'],
  duplicate: ['Mod+D'],
  remove: ['Delete', 'Backspace'],
  selectAll: ['Mod+A'],
  selectNone: ['Escape'],
  mute: ['M'],
  solo: ['S'],
  expand: ['A'],
  moveTool: ['1'],
  rangeTool: ['2'],
  slipTool: ['3'],
  snap: ['N'],
  zoomIn: ['Equal', 'Shift+Equal', 'NumpadAdd'],
  zoomOut: ['Minus', 'NumpadSubtract'],
  zoomFit: ['Z'],
  switchScreen: ['X'],
  shortcuts: ['Shift+Slash'],
};

const REPEATING: CommandName[] = ['zoomIn', 'zoomOut'];
const KEY_LABELS: Record<string, string> = { Equal: '+', Minus: '−', 'Shift+Slash': '?', Escape: 'Esc' };

export const labelOfKey = (key: string): string =>
  KEY_LABELS[key] ?? key.replace('Mod', /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl');

export function handleShortcut(session: EditorSession, event: KeyboardEvent): void {
  handleHistoryKey(session, event);
  if (event.defaultPrevented || event.altKey || isTyping(event) || document.querySelector(OPEN_DIALOG)) return;
  const key = nameOfKey(event);
  if ((key === 'Space' && isAimedAt(event, PRESSABLE)) || (key === 'Home' && isAimedAt(event, '[type=range]'))) return;
  const name = (Object.keys(SHORTCUTS) as CommandName[]).find((command) => SHORTCUTS[command]!.includes(key));
  if (!name) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.includes(name)) COMMANDS[name](session);
}

/** A button that was clicked does not keep the focus, so that Space goes on playing and pausing. */
export function releaseFocus({ detail, target }: { detail: number; target: EventTarget }): void {
  const focused = document.activeElement as HTMLElement | null;
  const isPressed = focused?.matches(PRESSABLE) && !focused.matches('[aria-haspopup]');
  if (detail > 0 && isPressed && (target as Element).closest('.editor')) focused!.blur();
}
