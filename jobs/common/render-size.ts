import { In } from 'typeorm';
import { requireStorageRoomOf } from '../../api/domain/audio/allowance.js';
import { Audio } from '../../api/domain/audio/audio.js';
import type { Context } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import { callerLimitsOf } from '../../api/domain/limits.js';
import type { OutputFormat } from '../../audio/core/formats.js';
import { type Arrangement, playedAudioIdsOf } from '../../audio/core/mixer/arrangement.js';
import type { StemChoice } from '../../audio/core/mixer/render-parts.js';
import { estimateRender, type RenderSize } from '../../audio/core/mixer/render-size.js';

/** A render decodes each file whole, to 1.4 GB of disk an hour, however little of it the clips play. */
const MAX_DECODED_HOURS = 24;

/** Refuses a render that is too large, too much work, or more than its owner's storage has room for. */
export async function requireRenderWithinLimits(
  ctx: Context,
  ownerId: string,
  render: StemChoice & { arrangement: Arrangement; format: OutputFormat },
): Promise<void> {
  const audios = await ctx.db.findBy(Audio, { id: In(playedAudioIdsOf(render.arrangement)) });
  requireHoursWithin(audios.reduce((sum, audio) => sum + audio.durationSeconds, 0) / 3600, MAX_DECODED_HOURS);
  const size = estimateRender(render, (audioId) => {
    // A missing one is left for the renderer to find, which knows the track to name.
    const audio = audios.find(({ id }) => id === audioId);
    return { durationSeconds: audio?.durationSeconds ?? 0, isMidi: audio?.kind === 'MIDI' };
  });
  await requireOutputWithinLimits(ctx, ownerId, size);
}

export async function requireOutputWithinLimits(
  ctx: Context,
  ownerId: string,
  { outputBytes, workHours }: RenderSize,
): Promise<void> {
  const { renderMb: maxMb, renderHours: maxHours } = callerLimitsOf(ctx.app.settings);
  const sizeMb = outputBytes / 2 ** 20;
  if (sizeMb > maxMb) {
    const details = { sizeMb: Math.ceil(sizeMb), maxMb };
    throw new AppError(
      'RENDER_TOO_LARGE',
      `This render would take ${details.sizeMb} MB, and ${maxMb} is the most.`,
      details,
    );
  }
  requireHoursWithin(workHours, maxHours);
  const roomMb = await requireStorageRoomOf(ctx, ownerId, null);
  if (sizeMb > roomMb) {
    const details = { sizeMb: Math.ceil(sizeMb), roomMb: Math.floor(roomMb) };
    const message = `This render would take ${details.sizeMb} MB, and your storage has ${details.roomMb} left.`;
    throw new AppError('RENDER_PAST_STORAGE', message, details);
  }
}

function requireHoursWithin(neededHours: number, maxHours: number): void {
  if (neededHours <= maxHours) return;
  const hours = Math.ceil(neededHours);
  const message = `This render has ${hours} hours of tracks and effects, and ${maxHours} is the most.`;
  throw new AppError('RENDER_TOO_HEAVY', message, { hours, maxHours });
}
