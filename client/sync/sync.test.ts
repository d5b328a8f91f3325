import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { applyEdits } from '../../api/domain/edits/apply-edits';
import { parseDocument } from '../../api/domain/projects/validate';
import { inChunks, MAX_REQUEST_LENGTH } from '../../audio/core/edits/chunks';
import { diff } from '../../audio/core/edits/diff';
import { applyOperations } from '../../audio/core/edits/operations';
import { createChainItem } from '../../audio/core/effects/parameters';
import { createArrangement, createBus, createClip, createLane, createTrack } from '../../audio/core/mixer/arrangement';
import { findProblem } from '../../audio/core/mixer/problems';
import { CodedError } from '../api/read-error';
import { changeClips, moveClips, removeClips, splitClips } from '../features/editor/edits/clips';
import { raiseVolume, setPoint } from '../features/editor/edits/lanes';
import {
  appendTrack,
  changeDetails,
  changeTrack,
  moveTrack,
  removeTrack,
  setChain,
} from '../features/editor/edits/tracks';
import { DocumentStore } from './document-store';
import { Saver } from './saver';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const START = {
  ...{ title: 'a', bpm: 120, musicKey: 'C major', timeSignature: '4/4' },
  ...createArrangement([
    ...['a', 'b', 'c'].map((id) => createTrack({ id, clips: [createClip({ id: `${id}1`, audioId: 'x' })] })),
    ...['g', 'h'].map((id) => createBus('group', { id })),
  ]),
};
const overWire = (value) => JSON.parse(JSON.stringify(value));
const trackOf = ({ tracks }, id) => tracks.find((track) => track.id === id);

/** The server's own rules, with a log in memory and a network that the test works by hand. */
function openRoom() {
  const server = { document: START, revision: 1, log: [] };
  const changesSince = (sinceRevision, isWhole) => {
    const { revision, document, log } = server;
    const edits = log.filter((edit) => edit.revision > sinceRevision);
    return overWire({ sinceRevision, revision, savedAt: 'now', ...(isWhole ? { document, edits: [] } : { edits }) });
  };
  async function take({ edits, sinceRevision }) {
    const fresh = overWire(edits).filter(({ id }) => !server.log.some((known) => known.id === id));
    const { document, logged } = await applyEdits(server, fresh, parseDocument);
    Object.assign(server, { document, revision: server.revision + logged.length, log: [...server.log, ...logged] });
    return { changes: changesSince(sinceRevision), refusals: [] };
  }
  function openTab(storage = new Map()) {
    const tab = { storage, requests: [], cursor: server.revision };
    const outbox = {
      list: () => [...storage.keys()].sort().map((id) => storage.get(id)),
      put: (edit) => Boolean(storage.set(edit.id, overWire(edit))),
      remove: (id) => storage.delete(id),
    };
    const { document, revision } = overWire(server);
    tab.store = new DocumentStore({ document, revision }, { outbox, allows: (next) => !findProblem(next) });
    const send = (request) => new Promise((resolve, reject) => tab.requests.push({ request, resolve, reject }));
    tab.saver = new Saver(tab.store, 'now', { send, onRefused() {} });
    tab.push = (isWhole = false) => {
      tab.saver.receive(changesSince(tab.cursor, isWhole));
      tab.cursor = server.revision;
    };
    tab.deliver = async (fate = 'answered') => {
      await vi.advanceTimersByTimeAsync(0);
      const { request, resolve, reject } = tab.requests.shift() ?? {};
      const answer = request && fate !== 'lost' && (await take(request));
      if (fate === 'answered') resolve?.(answer);
      else if (fate !== 'hung') reject?.(new CodedError('NETWORK'));
      await vi.advanceTimersByTimeAsync(0);
    };
    return tab;
  }
  async function settle(tabs) {
    for (const tab of tabs) {
      tab.store.endGesture();
      while (tab.store.pending.length) {
        if (!tab.requests.length) await vi.advanceTimersToNextTimerAsync();
        await tab.deliver();
      }
    }
    for (const tab of tabs) tab.push();
  }
  return { server, openTab, settle };
}

const trackId = fc.constantFrom('a', 'b', 'c', 'g', 'h', 'new');
const clipIds = fc.subarray(['a1', 'b1', 'c1'], { minLength: 1 });
const anyChange = fc.oneof(
  fc.tuple(trackId, fc.nat(4)).map(([id, step]) => changeTrack(id, { volume: step / 2 })),
  fc.tuple(trackId, fc.constantFrom('g', 'h', null)).map(([id, outputId]) => changeTrack(id, { outputId })),
  fc.tuple(trackId, fc.nat(5)).map(([id, index]) => moveTrack(id, index)),
  trackId.map(removeTrack),
  fc.constant((document) => (trackOf(document, 'new') ? document : appendTrack({ id: 'new' })(document))),
  fc
    .tuple(clipIds, fc.nat(9), fc.integer({ min: -2, max: 2 }))
    .map(([ids, seconds, rows]) => moveClips(ids, seconds, rows)),
  clipIds.map((ids) => changeClips(ids, () => ({ gainDb: -3 }))),
  clipIds.map(removeClips),
  fc.nat(9).map((seconds) =>
    splitClips(
      () => true,
      seconds,
      () => 10,
    ),
  ),
  fc.tuple(trackId, fc.nat(9)).map(([id, at]) => raiseVolume(id, { fromSeconds: at, toSeconds: at + 1 }, 2)),
  fc.tuple(trackId, fc.shuffledSubarray(['EQ', 'Gate', 'Delay'])).map(([id, types]) =>
    setChain(
      id,
      types.map((type, at) => createChainItem(type, `${at}`)),
    ),
  ),
  fc
    .option(fc.nat(9))
    .map((at) => changeDetails({ loop: at === null ? null : { on: true, startSeconds: at, endSeconds: 10 } })),
);

test('the operations between two documents turn the one into the other', () => {
  const changed = fc
    .array(anyChange, { maxLength: 8 })
    .map((changes) => changes.reduce((document, change) => change(document), START));
  fc.assert(
    fc.property(changed, changed, (before, after) => {
      expect(applyOperations(before, overWire(diff(before, after)))).toEqual(after);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('three tabs end alike, and no edit is lost or doubled, through lost requests and answers, hangs and reloads', async () => {
  const anyStep = fc.oneof(
    { weight: 3, arbitrary: fc.record({ does: fc.constantFrom('edit', 'edit', 'drag'), change: anyChange }) },
    {
      weight: 4,
      arbitrary: fc.record({ does: fc.constantFrom('mark', 'mark', 'push', 'whole', 'resubscribe', 'reload', 'wait') }),
    },
    {
      weight: 3,
      arbitrary: fc.record({ does: fc.constantFrom('answered', 'answered', 'lost', 'unanswered', 'hung') }),
    },
    { weight: 1, arbitrary: fc.record({ does: fc.constantFrom('undo', 'redo') }) },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), anyStep), { minLength: 30, maxLength: 70 }), async (steps) => {
      const { server, openTab, settle } = openRoom();
      // The first two are in one browser.
      const storage = new Map();
      const tabs = [openTab(storage), openTab(storage), openTab()];
      const markerIds = [];
      for (const [index, { does, change }] of steps) {
        const tab = tabs[index];
        const { store } = tab;
        if (change) store[does](change);
        else if (does === 'push' || does === 'whole') tab.push(does === 'whole');
        else if (does === 'resubscribe') tab.cursor = 1;
        else if (does === 'wait') await vi.advanceTimersByTimeAsync(20_000);
        else if (does === 'reload') tabs[index] = openTab((store.endGesture(), tab.storage));
        else if (does === 'mark') {
          // Only the others undo, and that must never take these away.
          if (index === 2) continue;
          const marker = { id: `m${markerIds.push(`m${markerIds.length}`) - 1}`, seconds: 1, name: '' };
          store.edit((document) => ({ ...document, markers: [...document.markers, marker] }));
        } else if (does === 'undo' || does === 'redo') tabs[2].store[does]();
        else await tab.deliver(does);
        if (tab.saver.status().state === 'saved') expect(store.pending).toEqual([]);
      }
      await settle(tabs);
      for (const { store, saver, storage } of tabs) {
        expect(store.document()).toEqual(server.document);
        expect([saver.status().state, storage.size]).toEqual(['saved', 0]);
      }
      expect(server.document.markers.map(({ id }) => id).sort()).toEqual(markerIds.sort());
      expect(findProblem(server.document)).toBeUndefined();
      vi.clearAllTimers();
    }),
    { seed: 16, numRuns: 60 },
  );
});

test('edits to different things merge: of one track, of one clip on the move, and in one new lane', async () => {
  const { server, openTab, settle } = openRoom();
  const [one, other] = [openTab(), openTab()];
  one.store.edit(changeTrack('a', { volume: 0.5 }));
  other.store.edit(changeTrack('a', { pan: 1 }));
  one.store.edit(moveClips(['a1'], 2, 1));
  other.store.edit(changeClips(['a1'], () => ({ gainDb: -3 })));
  [one, other].forEach(({ store }, at) => store.edit(setPoint('c', 'pan', { id: `${at}`, seconds: at, value: 0 })));
  await settle([one, other]);
  expect(server.document.tracks.slice(0, 3)).toMatchObject([
    { volume: 0.5, pan: 1, clips: [] },
    { clips: [{ id: 'b1' }, { id: 'a1', startSeconds: 2, gainDb: -3 }] },
    { automation: [{ points: [{ id: '0' }, { id: '1' }] }] },
  ]);
  one.store.undo();
  expect(trackOf(one.store.document(), 'c').automation).toMatchObject([{ points: [{ id: '1' }] }]);
});

test("undo takes back one's own, and leaves what another has added or changed since", async () => {
  const { server, openTab, settle } = openRoom();
  const [one, other] = [openTab(), openTab()];
  one.store.edit((document) => changeTrack('b', { volume: 0.5 })(changeTrack('a', { volume: 0.5 })(document)));
  one.store.edit(removeTrack('c'));
  await settle([one, other]);
  other.store.edit(appendTrack({ id: 'theirs' }));
  other.store.edit(changeTrack('b', { volume: 2 }));
  await settle([one, other]);
  one.store.undo();
  one.store.undo();
  await settle([one, other]);
  expect(server.document.tracks.map(({ id, volume }) => `${id} ${volume}`)).toEqual([
    'a 1',
    'b 2',
    'c 1',
    'g 1',
    'h 1',
    'theirs 1',
  ]);
  one.store.redo();
  expect(one.store.document().tracks.slice(0, 2)).toMatchObject([{ volume: 0.5 }, { volume: 2 }]);
});

test('a rate-limited save waits as long as it is told, and a hung one is given up and sent again', async () => {
  const tab = openRoom().openTab();
  tab.store.edit(changeDetails({ title: 'b' }));
  await vi.advanceTimersByTimeAsync(0);
  tab.requests.shift().reject(new CodedError('RATE_LIMITED', { retryAfterSeconds: 30 }));
  await vi.advanceTimersByTimeAsync(29_000);
  expect([tab.requests.length, tab.saver.status().state]).toEqual([0, 'failed']);
  await vi.advanceTimersByTimeAsync(1000);
  const waiting = tab.saver.save();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await waiting, tab.requests.length]).toEqual([false, 2]);
  expect(tab.requests[1].request).toEqual(tab.requests[0].request);
});

test('a huge change goes in requests that each fit', () => {
  const automation = [
    createLane(
      'volume',
      Array.from({ length: 15_000 }, (_, at) => [at / 7, 1 / 3]),
    ),
  ];
  const after = appendTrack({ id: 'huge', automation })(START);
  const chunks = inChunks(diff(START, after));
  expect(Math.max(...chunks.map((chunk) => JSON.stringify(chunk).length))).toBeLessThan(1.01 * MAX_REQUEST_LENGTH);
  expect(applyOperations(START, chunks.flat())).toEqual(after);
});

test('a drag stays under the pointer when other edits, or a save, come in the middle of it', () => {
  const { store, saver } = openRoom().openTab();
  const press = {};
  store.preview(press, moveClips(['a1'], 1, 1));
  store.edit(appendTrack({ id: 'uploaded' }));
  store.preview(press, moveClips(['a1'], 2, 1));
  void saver.save();
  store.preview(press, moveClips(['a1'], 3, 1));
  store.endGesture();
  expect(trackOf(store.document(), 'b').clips).toMatchObject([{ id: 'b1' }, { id: 'a1', startSeconds: 3 }]);
  expect(trackOf(store.document(), 'uploaded')).toBeDefined();
});

test('whoever waits for an answer hears of a refusal, even where the subscription came first', async () => {
  const { openTab } = openRoom();
  const tab = openTab();
  expect(await tab.saver.answered()).toBeUndefined();
  tab.store.edit(changeDetails({ title: 'b' }));
  const answered = tab.saver.answered();
  await vi.advanceTimersByTimeAsync(0);
  const [{ id }] = tab.store.pending;
  const changes = { sinceRevision: 1, revision: 2, savedAt: 'now', edits: [{ id, revision: 2, operations: [] }] };
  tab.saver.receive(changes);
  await vi.advanceTimersByTimeAsync(0);
  tab.requests.shift().resolve({ changes, refusals: [{ editId: id, code: 'EDIT_TARGET_GONE', details: {} }] });
  expect(await answered).toMatchObject({ code: 'EDIT_TARGET_GONE' });
});
