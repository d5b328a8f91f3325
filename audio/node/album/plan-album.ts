import type { AlbumSound } from '../../core/album/album.js';
import { type AlbumPlan, planAlbum } from '../../core/album/plan.js';
import type { AudioProfile } from '../../core/meters/profile.js';
import type { Survey } from '../../core/release/survey.js';
import { readProfile } from '../profiling/profile-file.js';
import { defineTask } from '../threads/task.js';

export interface AlbumStudy {
  album: AlbumSound;
  /** Null for a song that could not be read. */
  songs: ({ profilePath: string; survey: Survey } | null)[];
  referenceProfilePath?: string;
  earlier?: AlbumPlan | null;
}

export async function planAlbumFiles({ album, songs, referenceProfilePath, earlier }: AlbumStudy): Promise<AlbumPlan> {
  const profileAt = async (path: string): Promise<AudioProfile> => (await readProfile(path))!;
  const studied = await Promise.all(
    songs.map(async (song) => song && { survey: song.survey, profile: await profileAt(song.profilePath) }),
  );
  return planAlbum(album, studied, referenceProfilePath ? await profileAt(referenceProfilePath) : null, earlier);
}

export const planAlbumTask = defineTask(import.meta.url, planAlbumFiles);
