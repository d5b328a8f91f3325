import { afterEach, expect, test, vi } from 'vitest';
import { WINDOW_BYTES, WINDOW_FRAMES } from './pcm';
import { WindowFeeder } from './window-feeder';

afterEach(() => vi.unstubAllGlobals());

/** Answers each range with the number of the window that it starts. */
const serve = async (_url, { headers }) =>
  new Response(Float32Array.of(Number(/\d+/.exec(headers.range)) / WINDOW_BYTES), { status: 206 });

function feed(fetch, source = {}) {
  vi.stubGlobal('fetch', fetch);
  const held = new Map();
  const fail = vi.fn();
  let links = 0;
  const feeder = new WindowFeeder(
    { frames: 600 * WINDOW_FRAMES, fetchUrl: async () => `/link-${++links}`, ...source },
    { put: (index, samples) => held.set(index, samples[0]), drop: (index) => held.delete(index), fail },
  );
  const holds = (windows) => vi.waitFor(() => expect([...held.values()].sort()).toEqual(windows), 60_000);
  return { feeder, holds, fail };
}

test('holds only the windows at and just after the playhead, and none past the end', async () => {
  const { feeder, holds } = feed(serve);
  feeder.follow(0);
  await holds([0, 1, 2, 3]);
  feeder.follow(300 * WINDOW_FRAMES);
  feeder.follow(598.5 * WINDOW_FRAMES);
  await holds([598, 599]);
  feeder.clear();
  await holds([]);
});

test('plays the opening until the whole is decoded, and only the whole after that', async () => {
  let finish;
  const whole = new Promise((resolve) => (finish = resolve));
  const { feeder, holds } = feed(
    async (url, init) => {
      if (init.method === 'HEAD') return new Response();
      return url === '/opening' ? new Response(Float32Array.of(-1), { status: 206 }) : serve(url, init);
    },
    { opening: { url: '/opening', durationSeconds: 5 }, fetchUrl: () => whole },
  );
  feeder.prepare();
  feeder.follow(0);
  await holds([-1, -1]);
  finish('/whole');
  await holds([-1, -1, 2, 3]);
  feeder.clear();
  feeder.follow(0);
  await holds([0, 1, 2, 3]);
});

test('takes a new link when one has expired', async () => {
  const { feeder, holds } = feed(async (url, init) =>
    url === '/link-1' ? new Response('', { status: 403 }) : serve(url, init),
  );
  feeder.follow(0);
  await holds([0, 1, 2, 3]);
});

test('outlasts a lost connection, but reports audio that is gone', async () => {
  const fetch = vi.fn(serve).mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const { feeder, holds, fail } = feed(fetch);
  feeder.follow(0);
  await holds([0, 1, 2, 3]);
  expect(fail).not.toHaveBeenCalled();
  fetch.mockImplementation(async () => new Response('', { status: 404 }));
  feeder.follow(WINDOW_FRAMES);
  await vi.waitFor(() => expect(fail).toHaveBeenCalledOnce(), 60_000);
});
