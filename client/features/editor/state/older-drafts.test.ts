import { expect, test, vi } from 'vitest';
import { readArrangement } from '../../../../audio/core/mixer/stored-arrangement';
import { takeOlderDrafts } from './older-drafts';

test('a draft of release 0.1.0 is restored, or kept as a version where the project has moved on', async () => {
  const stored = (title) => ({ title, tracks: [{ id: 'a', audioId: 'b', startSeconds: 2 }], master: {} });
  const storage = {
    'draft:p:1': JSON.stringify({ revision: 4, document: stored('current') }),
    'draft:p:2': JSON.stringify({ revision: 2, document: stored('older') }),
  };
  const methods = { getItem: (key) => storage[key], removeItem: (key) => delete storage[key] };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(storage, methods));
  const [restore, keepAsVersion] = [vi.fn(), vi.fn()];
  await takeOlderDrafts('p', { revision: 4, document: readArrangement(stored('saved')), restore, keepAsVersion });
  expect(restore.mock.calls).toMatchObject([
    [{ title: 'current', tracks: [{ clips: [{ audioId: 'b', startSeconds: 2 }] }] }],
  ]);
  expect(keepAsVersion.mock.calls).toMatchObject([[{ title: 'older' }]]);
  expect(Object.keys(storage)).toEqual([]);
});
