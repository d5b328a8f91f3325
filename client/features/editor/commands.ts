// What the buttons and the keys do to the selection, the playhead and the selected track.
import { createChainItem } from '../../../audio/core/effects/parameters';
import { isBus, MAX_TIMELINE_SECONDS, newId, type TrackKind } from '../../../audio/core/mixer/arrangement';
import { clamp } from '../../../audio/core/statistics';
import { toaster } from '../../controls/toaster';
import { clearRange, type Copied, copyClips, pasteClips, removeClips, splitClips, type Stretch } from './edits/clips';
import { appendTrack, type Change, changeDetails, inOrder, toggleMute, toggleSolo, trackOf } from './edits/tracks';
import { type EditorSession, NO_SELECTION } from './state/session';
import { texts } from './texts';
import { toPx } from './timeline/viewport';

const ZOOM_STEP = 1.6;
/** Of a loop that is switched on in a project with no clips. */
const EMPTY_LOOP_SECONDS = 8;

/** Clips can be pasted into another project too. */
let clipboard: Copied | undefined;

type Command = (session: EditorSession) => unknown;

const playheadOf = ({ player }: EditorSession): number => clamp(player.positionSeconds(), 0, MAX_TIMELINE_SECONDS);

const selected = ({ store, selection, shelf }: EditorSession): ReturnType<typeof copyClips> =>
  copyClips(store.document(), selection(), shelf.secondsOf);

function split(session: EditorSession): void {
  const { store, selection, selectedId, shelf } = session;
  const { clipIds, range } = selection();
  const cut = (isChosen: Parameters<typeof splitClips>[0], seconds = playheadOf(session)): Change =>
    splitClips(isChosen, seconds, shelf.secondsOf);
  const before = store.document();
  if (range)
    store.edit(
      inOrder(
        ...[range.fromSeconds, range.toSeconds].map((edge) => cut((_, { id }) => range.trackIds.includes(id), edge)),
      ),
    );
  else store.edit(cut(({ id }) => clipIds.includes(id)));
  // The playhead may lie on another clip of the track than the one that is selected.
  if (!range && store.document() === before) store.edit(cut((_, { id }) => id === (selectedId() ?? id)));
  if (store.document() === before) toaster.info({ title: texts.t('nothingToSplit') });
  else selection(NO_SELECTION);
}

function removeSelection({ store, selection, shelf }: EditorSession): void {
  const { clipIds, range } = selection();
  store.edit(range ? clearRange(range, shelf.secondsOf) : removeClips(clipIds));
  selection(NO_SELECTION);
}

function paste({ store, selection }: EditorSession, copied: Copied, trackId: string | null, atSeconds: number): void {
  const { change, clipIds } = pasteClips(copied, trackId, atSeconds);
  if (store.edit(change)) selection({ clipIds, range: null });
}

export const loopOver = ({ fromSeconds, toSeconds }: Stretch): Change =>
  changeDetails({
    loop: { on: true, startSeconds: fromSeconds, endSeconds: Math.min(MAX_TIMELINE_SECONDS, toSeconds) },
  });

export function addTrack({ store, selectedId }: EditorSession, kind: TrackKind): string | undefined {
  const id = newId();
  const number = store.document().tracks.filter((track) => track.kind === kind).length + 1;
  // A send bus is most often one shared reverb, with none of the dry sound.
  const fxChain = kind === 'return' ? [createChainItem('Reverb', newId(), { mix: 1 })] : [];
  return store.edit(appendTrack({ id, kind, fxChain, name: texts.t(`newName.${kind}`, { number }) }))
    ? selectedId(id)!
    : undefined;
}

const zoomBy =
  (factor: number): Command =>
  ({ viewport, player }) => {
    const [view, seconds] = [viewport.view(), player.positionSeconds()];
    viewport.zoomTo(view.pxPerSecond * factor, viewport.isVisible(seconds) ? toPx(view, seconds) : view.widthPx / 2);
  };

const onTrack =
  (changeOf: typeof toggleMute): Command =>
  ({ store, selectedId }) => {
    const track = trackOf(store.document(), selectedId());
    if (track) store.edit(changeOf(track));
  };

export const COMMANDS = {
  play: ({ store, player }) => store.document().tracks.length && player.toggle(),
  stop: ({ player }) => player.stop(),
  toStart: ({ player }) => player.seek(0),
  record: ({ recorder, isReadOnly }) => isReadOnly || recorder.toggle(),
  loop({ store, selection, viewport }) {
    const { loop } = store.document();
    const { range } = selection();
    const whole = { fromSeconds: 0, toSeconds: viewport.view().lengthSeconds || EMPTY_LOOP_SECONDS };
    const isNew =
      range && !(loop?.on && loop.startSeconds === range.fromSeconds && loop.endSeconds === range.toSeconds);
    store.edit(loop && !isNew ? changeDetails({ loop: { ...loop, on: !loop.on } }) : loopOver(range ?? whole));
  },
  metronome(session) {
    session.isMetronomeOn(!session.isMetronomeOn());
    session.followDocument();
  },
  split,
  copy: (session) => (clipboard = selected(session) ?? clipboard),
  cut(session) {
    clipboard = selected(session) ?? clipboard;
    removeSelection(session);
  },
  paste: (session) => clipboard && paste(session, clipboard, session.selectedId(), playheadOf(session)),
  duplicate(session) {
    const copied = selected(session);
    if (copied) paste(session, copied, copied.topTrackId, copied.fromSeconds + copied.lengthSeconds);
  },
  remove(session) {
    const { clipIds, range } = session.selection();
    const trackId = session.selectedId();
    if (range || clipIds.length) removeSelection(session);
    else if (trackId && !session.isReadOnly) session.dialog({ kind: 'delete', trackId });
  },
  selectAll: ({ store, selection }) =>
    selection({ range: null, clipIds: store.document().tracks.flatMap(({ clips }) => clips.map(({ id }) => id)) }),
  selectNone: ({ selection }) => selection(NO_SELECTION),
  addMarker: (session) =>
    session.store.edit((document) => {
      const name = texts.t('newName.marker', { number: document.markers.length + 1 });
      return { ...document, markers: [...document.markers, { id: newId(), seconds: playheadOf(session), name }] };
    }),
  mute: onTrack(toggleMute),
  solo: onTrack(toggleSolo),
  arm({ store, selectedId, recorder, isReadOnly }) {
    const track = trackOf(store.document(), selectedId());
    if (track && !isBus(track) && !isReadOnly) recorder.arm(recorder.armedId() === track.id ? null : track.id);
  },
  expand(session) {
    const id = session.selectedId();
    if (id) session.expand(id, !session.expandedIds().includes(id));
  },
  moveTool: ({ tool }) => tool('move'),
  rangeTool: ({ tool }) => tool('range'),
  slipTool: ({ tool }) => tool('slip'),
  snap: ({ viewport }) => viewport.isSnapping(!viewport.isSnapping()),
  zoomIn: zoomBy(ZOOM_STEP),
  zoomOut: zoomBy(1 / ZOOM_STEP),
  zoomFit: ({ viewport }) => viewport.fit(),
  switchScreen: ({ screen }) => screen(screen() === 'mixer' ? 'timeline' : 'mixer'),
  shortcuts: ({ dialog }) => dialog({ kind: 'shortcuts' }),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
