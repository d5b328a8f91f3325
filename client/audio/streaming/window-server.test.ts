import { expect, onTestFinished, test, vi } from 'vitest';
import { compactRange } from '../../../audio/core/compact-copy';
import { WindowServer } from './window-server';
import { WINDOW_FRAMES } from './windows';

const copy = Uint8Array.from({ length: 60_000 }, (_, at) => at % 251);
const { signal } = new AbortController();

function serve() {
  const fetch = vi.fn(async (_, { headers }) => {
    const [start, end] = headers.range.match(/\d+/g).map(Number);
    return new Response(copy.slice(start, end + 1), { status: 206 });
  });
  vi.stubGlobal('fetch', fetch);
  onTestFinished(() => void vi.unstubAllGlobals());
  return { fetch, server: new WindowServer({ links: { compactUrl: '/compact' } }) };
}

function windowAt(index) {
  const { start, end } = compactRange(index * WINDOW_FRAMES, WINDOW_FRAMES);
  return copy.slice(start, end + 1).buffer;
}

test('windows that come in one request are those that each would have got, the short last one too', async () => {
  const { fetch, server } = serve();
  const windows = await Promise.all([1, 2, 3].map((index) => server.compact(index, signal, 3 - index)));
  expect(windows).toEqual([1, 2, 3].map(windowAt));
  expect(fetch).toHaveBeenCalledOnce();
});

test('a window whose request failed for an earlier one is asked for by itself', async () => {
  const { fetch, server } = serve();
  fetch.mockRejectedValueOnce(new Error('aborted'));
  const [first, second] = await Promise.allSettled([server.compact(0, signal, 1), server.compact(1, signal)]);
  expect([first.status, second.value]).toEqual(['rejected', windowAt(1)]);
});
