import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createArrangement } from '../../../../audio/core/mixer/arrangement';
import { CodedError } from '../../../api/read-error';
import { DocumentStore } from './document-store';
import { Saver } from './saver';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const FIRST = { title: 'a', bpm: 0, musicKey: 'C major', timeSignature: '4/4', ...createArrangement() };
const setBpm = (bpm) => (document) => ({ ...document, bpm });

/** The server's rules for a save, behind a line that can lose a request or its answer. */
function openServer() {
  const server = {
    line: 'up',
    state: { revision: 1, lastSaveId: null, savedAt: '', document: FIRST },
    load: async () => server.state,
    async save({ revision, saveId, document }) {
      if (server.line === 'down') throw new TypeError('Failed to fetch');
      if (saveId !== server.state.lastSaveId) {
        if (revision !== server.state.revision) throw new CodedError('CONFLICT');
        server.state = { revision: revision + 1, lastSaveId: saveId, savedAt: '', document };
      }
      if (server.line === 'deaf') throw new TypeError('Failed to fetch');
      return server.state;
    },
  };
  return server;
}

function openTab(server, left = null) {
  const tab = { store: new DocumentStore(server.state.document), draft: null };
  const drafts = { take: () => [left, (left = null)][0], keep: (draft) => (tab.draft = draft) };
  tab.saver = new Saver(tab.store, server.state, server, drafts);
  tab.saver.restoreDraft();
  return tab;
}

test('undo keeps 50 steps, takes a drag as one and ignores what alters nothing', () => {
  const store = new DocumentStore(FIRST);
  for (let bpm = 1; bpm <= 60; bpm++) store.edit(setBpm(bpm));
  store.edit(setBpm(60));
  for (const bpm of [70, 80, 90]) store.drag(setBpm(bpm));
  store.undo();
  expect(store.document().bpm).toBe(60);
  while (store.canUndo()) store.undo();
  expect(store.document().bpm).toBe(11);
  store.edit(setBpm(5));
  expect(store.canRedo()).toBe(false);
});

test('it saves 3 s after the last change', async () => {
  const server = openServer();
  const { store } = openTab(server);
  for (const bpm of [1, 2]) {
    store.edit(setBpm(bpm));
    await vi.advanceTimersByTimeAsync(2999);
  }
  expect(server.state.revision).toBe(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(server.state).toMatchObject({ revision: 2, document: { bpm: 2 } });
});

test('a lone editor loses nothing and meets no conflict, whatever the line and the tab do', async () => {
  const steps = fc.array(fc.constantFrom('edit', 'revert', 'save', 'push', 'reopen', 'up', 'down', 'deaf'), {
    size: 'medium',
  });
  const property = fc.asyncProperty(steps, async (actions) => {
    const server = openServer();
    let [tab, bpm] = [openTab(server), 0];
    for (const action of actions) {
      if (action === 'edit' || action === 'revert') tab.store.edit(setBpm((bpm += action === 'edit' ? 1 : -1)));
      else if (action === 'save') await tab.saver.save();
      else if (action === 'push') tab.saver.receive(server.state);
      else if (action === 'reopen') tab = openTab(server, tab.draft);
      else server.line = action;
    }
    server.line = 'up';
    expect(await tab.saver.save()).toBe(true);
    expect([server.state.document.bpm, tab.draft]).toEqual([bpm, null]);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a conflict outlives its tab, and nothing is overwritten until the user chooses', async () => {
  const server = openServer();
  const [first, second] = [openTab(server), openTab(server)];
  first.store.edit(setBpm(1));
  second.store.edit(setBpm(2));
  expect([await first.saver.save(), await second.saver.save()]).toEqual([true, false]);
  const reopened = openTab(server, second.draft);
  expect(await reopened.saver.save()).toBe(false);
  expect([reopened.saver.status().state, server.state.document.bpm]).toEqual(['conflict', 1]);
  reopened.saver.resolve('theirs');
  expect(reopened.store.document().bpm).toBe(1);
  reopened.store.undo();
  await reopened.saver.save();
  expect(server.state.document.bpm).toBe(2);
});
