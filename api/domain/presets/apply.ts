import { type RequestContext, transaction } from '../context.js';
import { AppError, notFound } from '../errors.js';
import { saveMix } from '../mixes/mixes.js';
import { changeProject } from '../projects/projects.js';
import { getVisiblePreset } from './gallery.js';
import type { Preset } from './preset.js';
import { countPresetUse } from './reactions.js';

export interface PresetTarget {
  mixId?: string | null;
  projectId?: string | null;
  trackId?: string | null;
}

/** Replaces the chain of one of the caller's mixes or tracks. */
export async function applyPreset(
  ctx: RequestContext,
  id: string,
  { mixId, projectId, trackId }: PresetTarget,
): Promise<Preset> {
  const { fxChain } = await getVisiblePreset(ctx, id);
  await transaction(ctx, async (tx) => {
    if (mixId) return saveMix(tx, { id: mixId, fxChain });
    if (!projectId) throw new AppError('BAD_INPUT', 'Give a mix, or a project and its track.', { field: 'projectId' });
    return changeProject(tx, projectId, (document) => {
      if (!document.tracks.some((track) => track.id === trackId)) throw notFound('track');
      return {
        ...document,
        tracks: document.tracks.map((track) => (track.id === trackId ? { ...track, fxChain } : track)),
      };
    });
  });
  return countPresetUse(ctx, id);
}
