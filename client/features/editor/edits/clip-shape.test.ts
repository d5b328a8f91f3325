import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createArrangement, createClip } from '../../../../audio/core/mixer/arrangement';
import { arrangementSchema } from '../../../../audio/core/mixer/schema';
import { CLIP_FIELDS, clipSeconds, dragClip } from './clip-shape';

test('any drags leave a clip that the server accepts, and only a move shifts its audio in time', () => {
  const drags = fc.array(fc.tuple(fc.constantFrom(...CLIP_FIELDS), fc.integer({ min: -15_000, max: 15_000 })));
  const property = fc.property(drags, (moves) => {
    let track = createClip({ id: 't', audioId: 'a', startSeconds: 2 });
    for (const [field, shiftMs] of moves) {
      const originSeconds = track.startSeconds - track.trimStartSeconds;
      track = { ...track, ...dragClip(track, 10, field, shiftMs / 1000, (seconds) => seconds) };
      if (field !== 'startSeconds') expect(track.startSeconds - track.trimStartSeconds).toBeCloseTo(originSeconds, 9);
      expect(clipSeconds(track, 10)).toBeGreaterThan(0.009);
      expect(track.fadeInSeconds + track.fadeOutSeconds).toBeLessThan(clipSeconds(track, 10) + 1e-9);
      expect(arrangementSchema.safeParse(createArrangement([track])).error).toBeUndefined();
    }
  });
  fc.assert(property, { seed: 5 });
});
