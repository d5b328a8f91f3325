import type { Arrangement } from './arrangement.js';

/** All of a project that is edited, undone and kept in a version. */
export interface ProjectDocument extends Arrangement {
  title: string;
  /** It may have decimals. */
  bpm: number;
  musicKey: string;
  timeSignature: string;
}

export const arrangementOf = ({ tracks, master, markers, loop }: Arrangement): Arrangement => ({
  tracks,
  master,
  markers,
  loop,
});
