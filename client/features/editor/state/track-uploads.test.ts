import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CodedError } from '../../../api/read-error';
import { TrackUploads } from './track-uploads';

vi.mock('../../../api/credentials', () => ({ randomKey: () => crypto.randomUUID() }));
vi.mock('../../../api/upload', () => ({}));
vi.mock('./project-api', () => ({}));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([500, 3500, 6500])('takes arrive in order when the network is back after %i ms', async (offlineMs) => {
  const arrived = [];
  let isOnline = false;
  const take = async ({ file }) => (isOnline ? arrived.push(file.name) : Promise.reject(new CodedError('NETWORK')));
  const uploads = new TrackUploads({ take, onFailed: vi.fn() });
  setTimeout(() => (isOnline = true), offlineMs);
  for (const name of ['first', 'second', 'third']) {
    uploads.start({ name }, {});
    await vi.advanceTimersByTimeAsync(2000);
  }
  await vi.runAllTimersAsync();
  expect([arrived, uploads.list()]).toEqual([['first', 'second', 'third'], []]);
});

test('a take that is refused for good is reported once, and holds up no other', async () => {
  const onFailed = vi.fn();
  const take = async ({ file }) => file.name === 'first' && Promise.reject(new CodedError('FILE_TOO_LARGE'));
  const uploads = new TrackUploads({ take, onFailed });
  for (const name of ['first', 'second']) uploads.start({ name }, {});
  await vi.runAllTimersAsync();
  expect(uploads.list()).toMatchObject([{ file: { name: 'first' } }]);
  expect(onFailed).toHaveBeenCalledOnce();
});
