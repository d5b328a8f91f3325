import { expect, test, vi } from 'vitest';
import { Streamer } from './streamer';
import { WINDOW_FRAMES } from './windows';

vi.stubGlobal('navigator', { hardwareConcurrency: 2 });

test('a seek to just before a window ends asks for all of 24 tracks at once, and for nothing later', () => {
  const streamer = new Streamer({ has: () => false }, { setLossless() {} });
  const asked = [];
  const audioIds = Array.from({ length: 24 }, (_, track) => `audio-${track}`);
  for (const audioId of audioIds) {
    const compact = (index) => new Promise(() => asked.push(`${audioId} ${index}`));
    streamer.servers.set(audioId, { isLocal: false, compact });
  }
  const clip = { start: 0, end: 60 * WINDOW_FRAMES, sourceOffset: 0 };
  streamer.follow(
    audioIds.map((audioId) => ({ audioId, clip })),
    9.9 * WINDOW_FRAMES,
    null,
  );
  expect(asked).toEqual(audioIds.flatMap((audioId) => [`${audioId} 9`, `${audioId} 10`]));
});
