// Gets a project's files ready to be read at any frame, since clips may play them in any order.
import { open as openFile, readFile } from 'node:fs/promises';
import path from 'node:path';
import pLimit from 'p-limit';
import { AudioError } from '../../core/audio-error.js';
import { tapStream } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { parseMidiSong } from '../../core/midi/parse.js';
import { type Score, scoreOf } from '../../core/midi/score.js';
import type { MidiSong } from '../../core/midi/song.js';
import { type Clip, playedAudioIdsOf, type Track } from '../../core/mixer/arrangement.js';
import { BYTES_PER_SAMPLE, packPcm, type PcmLayout, STEREO_FLOAT } from '../../core/pcm.js';
import { sum } from '../../core/statistics.js';
import { isSupportedRate, openAudio } from '../codecs/decode.js';
import { parseWavHeader } from '../codecs/wav.js';
import { writeBytes } from '../files/write-bytes.js';

export type TrackFile =
  /** `durationSeconds` is from the upload's analysis. Without it, the file's own length is taken. */
  | { path: string; kind: 'audio' | 'midi'; durationSeconds?: number }
  /** The `MidiSong` that the upload stored, which is what the browser plays. */
  | { path: string; kind: 'notes'; durationSeconds: number }
  /** A `playbackCopy` at the render's rate: the same samples, without a decoder or resampler to run. */
  | { path: string; kind: 'copy'; durationSeconds: number };

/** Plain samples, which are resampled as they are read if their rate is not the render's. */
export interface SampleFile {
  path: string;
  layout: PcmLayout;
  sampleRateHz: number;
  dataOffset: number;
  storedFrames: number;
  /** At the render's rate. */
  lengthFrames: number;
}

type StoredFile = Omit<SampleFile, 'lengthFrames'>;

/** It can be sent to another thread. */
export type PreparedAudio = SampleFile | Score;

export interface Preparation {
  kernels: Kernels;
  sampleRateHz: number;
  /** An existing folder, for the files that must be decoded first. */
  folder: string;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

/** Each runs an ffmpeg process of about 50 MB. */
const DECODES_AT_ONCE = 2;
/** A file that is played more often than this, as a loop is, is resampled once and not at each play. */
const MOST_PLAYS_RESAMPLED = 1.5;

/** Tracks that share a file would each undo the resampler's work for the other. */
function isPlayedOnce(clipsByTrack: Clip[][], durationSeconds = Infinity): boolean {
  const shareOf = (clip: Clip): number =>
    Math.max(0, 1 - (clip.trimStartSeconds + clip.trimEndSeconds) / durationSeconds);
  return (
    clipsByTrack.filter(({ length }) => length).length === 1 &&
    sum(clipsByTrack.flat().map(shareOf)) <= MOST_PLAYS_RESAMPLED
  );
}

/** Undefined for a file that needs a decoder, or a check of its floats or its rate. */
async function openPlain({ path, kind }: TrackFile, sampleRateHz: number): Promise<StoredFile | undefined> {
  const handle = await openFile(path);
  const [{ buffer, bytesRead }, { size }] = await Promise.all([handle.read(), handle.stat()]).finally(() =>
    handle.close(),
  );
  const header =
    kind === 'copy'
      ? { ...STEREO_FLOAT, sampleRateHz, dataOffset: 0, dataBytes: size }
      : parseWavHeader(buffer.subarray(0, bytesRead) as Buffer);
  if (!header || header.channels > 2 || !isSupportedRate(header.sampleRateHz)) return undefined;
  if (header.encoding === 'f32' && kind !== 'copy') return undefined;
  const { dataOffset, dataBytes, channels, encoding } = header;
  const storedFrames = Math.floor(Math.min(dataBytes, size - dataOffset) / (channels * BYTES_PER_SAMPLE[encoding]));
  return { path, layout: header, sampleRateHz: header.sampleRateHz, dataOffset, storedFrames };
}

async function decodeTo(path: string, file: TrackFile, order: Preparation, toRateHz?: number): Promise<StoredFile> {
  const { kernels, signal } = order;
  const input = await openAudio(kernels, file.path, { sampleRateHz: toRateHz, signal });
  let storedFrames = 0;
  const blocks = tapStream(input.blocks, ({ frames }) => (storedFrames += frames));
  await writeBytes(packPcm(kernels, blocks, 'f32'), path);
  return { path, layout: STEREO_FLOAT, sampleRateHz: toRateHz ?? input.sampleRateHz, dataOffset: 0, storedFrames };
}

async function store(
  file: TrackFile,
  clipsByTrack: Clip[][],
  scratchPath: string,
  order: Preparation,
): Promise<StoredFile> {
  const { sampleRateHz } = order;
  const plain = await openPlain(file, sampleRateHz);
  if (plain?.sampleRateHz === sampleRateHz) return plain;
  if (!isPlayedOnce(clipsByTrack, file.durationSeconds)) return decodeTo(scratchPath, file, order, sampleRateHz);
  return plain ?? decodeTo(scratchPath, file, order);
}

async function prepare(
  file: TrackFile | undefined,
  clipsByTrack: Clip[][],
  scratchName: string,
  order: Preparation,
): Promise<PreparedAudio> {
  if (!file) throw new AudioError('NOT_AUDIO', 'it has no file');
  const { sampleRateHz } = order;
  if (file.kind === 'midi' || file.kind === 'notes') {
    const bytes = await readFile(file.path);
    const song = file.kind === 'midi' ? parseMidiSong(bytes) : (JSON.parse(bytes.toString()) as MidiSong);
    return scoreOf(song, sampleRateHz);
  }
  const stored = await store(file, clipsByTrack, path.join(order.folder, scratchName), order);
  const samples = { ...stored, lengthFrames: Math.round((stored.storedFrames * sampleRateHz) / stored.sampleRateHz) };
  if (file.durationSeconds === undefined) return samples;
  const lengthFrames = Math.round(file.durationSeconds * sampleRateHz);
  // Another decoder may leave out an encoder's padding, which then plays as silence.
  if (samples.lengthFrames < lengthFrames - sampleRateHz / 10)
    throw new AudioError('AUDIO_DAMAGED', 'the file is shorter than when it was uploaded');
  return { ...samples, lengthFrames };
}

/** A fault of the file names the track. Any other, such as a missing ffmpeg, stays what it is and may be retried. */
function blameTrack({ id, name }: Track, error: unknown): never {
  const { code, syscall } = error as NodeJS.ErrnoException;
  const missing = code === 'ENOENT' && syscall === 'open';
  if (!missing && !(error instanceof AudioError)) throw error;
  const reason = missing ? 'its file is missing' : (error as AudioError).message;
  throw new AudioError('TRACK_UNREADABLE', `track "${name || id}" cannot be read: ${reason}`, {
    trackId: id,
    trackName: name,
  });
}

/** Every file that the tracks play, by its audio id. */
export async function prepareAudios(
  tracks: Track[],
  files: Record<string, TrackFile>,
  order: Preparation,
): Promise<Map<string, PreparedAudio>> {
  const audioIds = playedAudioIdsOf({ tracks });
  const prepared = new Map<string, PreparedAudio>();
  const failures: [audioId: string, error: unknown][] = [];
  // No decoder is left running when this returns, since the caller then removes the folder.
  await pLimit(DECODES_AT_ONCE).map(audioIds, async (audioId, index) => {
    if (failures.length) return;
    const clips = tracks.map((track) => track.clips.filter((clip) => clip.audioId === audioId));
    await prepare(Object.hasOwn(files, audioId) ? files[audioId] : undefined, clips, `audio-${index}`, order).then(
      (audio) => order.onProgress(prepared.set(audioId, audio).size / audioIds.length),
      (error: unknown) => failures.push([audioId, error]),
    );
  });
  for (const [audioId, error] of failures)
    blameTrack(
      tracks.find(({ clips }) => clips.some((clip) => clip.audioId === audioId))!,
      error,
    );
  return prepared;
}
