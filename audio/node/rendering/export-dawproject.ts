import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { tapStream } from '../../core/block-stream.js';
import { type ExportedFile, writeProject } from '../../core/dawproject/write-project.js';
import type { MidiSong } from '../../core/midi/song.js';
import type { ProjectDocument } from '../../core/mixer/project-document.js';
import { packPcm } from '../../core/pcm.js';
import { openAudio } from '../codecs/decode.js';
import { parseWavHeader, stereoWavHeader, WAV_HEADER_BYTES } from '../codecs/wav.js';
import { safeFileName } from '../files/safe-name.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside } from '../files/write-whole.js';
import { writeZip, type ZipEntry } from '../files/zip.js';
import { loadKernels } from '../kernels.js';
import { DIST_DIR } from '../paths.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';

const FLOAT_FRAME_BYTES = 8;

export interface ExportDawprojectInput {
  document: ProjectDocument;
  /** By audio id. A MIDI file comes with the `MidiSong` that its upload stored. */
  files: Record<string, { path: string; name: string; durationSeconds: number; notesPath?: string }>;
  outputPath: string;
}

/** Programs differ in what they decode and in where a lossy file begins, so all but a plain WAV becomes one. */
async function asWav(
  file: string,
  scratchPath: string,
  signal?: AbortSignal,
): Promise<{ wavPath: string; sampleRateHz: number; channels: number }> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
  const header = parseWavHeader(buffer.subarray(0, bytesRead) as Buffer);
  if (header && header.channels <= 2)
    return { wavPath: file, sampleRateHz: header.sampleRateHz, channels: header.channels };

  const kernels = loadKernels();
  const { blocks, sampleRateHz } = await openAudio(kernels, file, { signal });
  let dataBytes = 0;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield new Uint8Array(WAV_HEADER_BYTES);
    yield* packPcm(
      kernels,
      tapStream(blocks, ({ frames }) => (dataBytes += frames * FLOAT_FRAME_BYTES)),
      'f32',
    );
  }
  await writeBytes(bytes(), scratchPath);
  await writeFile(scratchPath, stereoWavHeader(sampleRateHz, 32, dataBytes), { flag: 'r+' });
  return { wavPath: scratchPath, sampleRateHz, channels: 2 };
}

export async function exportDawproject(
  { document, files, outputPath }: ExportDawprojectInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<void> {
  const progress = stagedProgress({ decoding: 2, packing: 1 }, onProgress);
  const folder = scratchPathBeside(outputPath);
  await mkdir(folder);
  try {
    const entries: ZipEntry[] = [];
    const exported = new Map<string, ExportedFile>();
    const given = Object.entries(files);
    for (const [index, [audioId, { path: file, name, durationSeconds, notesPath }]] of given.entries()) {
      const entry = { name: `${index + 1} ${name}`, extension: notesPath ? 'mid' : 'wav' };
      const known = { path: safeFileName(entry.name, { ending: `.${entry.extension}` }), durationSeconds };
      if (notesPath) {
        exported.set(audioId, { ...known, notes: (JSON.parse(await readFile(notesPath, 'utf8')) as MidiSong).notes });
        entries.push({ ...entry, path: file });
      } else {
        const { wavPath, ...format } = await asWav(file, path.join(folder, `${index}`), signal);
        exported.set(audioId, { ...known, ...format });
        entries.push({ ...entry, path: wavPath });
      }
      progress('decoding', (index + 1) / given.length);
    }
    const { version } = JSON.parse(await readFile(path.join(DIST_DIR, '../package.json'), 'utf8')) as {
      version: string;
    };
    for (const [name, xml] of Object.entries(writeProject(document, (audioId) => exported.get(audioId)!, version))) {
      await writeFile(path.join(folder, name), xml);
      entries.unshift({ name, extension: 'xml', path: path.join(folder, name) });
    }
    progress('packing', 0);
    await writeZip(entries, outputPath, signal);
    progress('packing', 1);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const exportDawprojectTask = defineTask(import.meta.url, exportDawproject);
