import { createWriteStream, existsSync, openAsBlob, statSync } from 'node:fs';
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Writable } from 'node:stream';
import { AudioError } from '../../core/audio-error.js';
import { fileNameOf, openArchive, type ProjectArchive } from '../../core/dawproject/archive.js';
import type { Loss } from '../../core/dawproject/losses.js';
import { type Source, withSources } from '../../core/dawproject/read-project.js';
import { notAProject } from '../../core/dawproject/refusals.js';
import type { OutputFormat } from '../../core/formats.js';
import { parseMidiSong } from '../../core/midi/parse.js';
import { isMidi } from '../../core/midi/smf.js';
import { MAX_TIMELINE_SECONDS } from '../../core/mixer/arrangement.js';
import { openAudio } from '../codecs/decode.js';
import { scratchPathBeside } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import type { TaskOptions } from '../threads/task.js';
import { renderProject, type RenderReport } from './render-project.js';
import type { TrackFile } from './track-feed.js';

/** No WAV is larger. */
const MAX_ENTRY_BYTES = 2 ** 32;

export interface RenderDawprojectInput {
  path: string;
  format: OutputFormat;
  outputPath: string;
}

/** From the archive, or else from where the project says that it lies. */
async function locate(
  archive: ProjectArchive,
  source: Source,
  projectPath: string,
  scratchPath: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (source.midi) return writeFile(scratchPath, source.midi).then(() => scratchPath);
  const entry = archive.entryOf(source.path);
  const outside = path.resolve(path.dirname(projectPath), source.path.replaceAll('\\', '/'));
  if (!entry) return existsSync(outside) && statSync(outside).isFile() ? outside : undefined;
  if (entry.uncompressedSize > MAX_ENTRY_BYTES) throw notAProject(`${entry.filename} is over 4 GB`);
  await entry
    .getData(Writable.toWeb(createWriteStream(scratchPath)), { signal })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.syscall || signal?.aborted ? error : notAProject(`${entry.filename} is damaged`);
    });
  return scratchPath;
}

async function measure(file: string, signal?: AbortSignal): Promise<Required<TrackFile>> {
  const handle = await open(file);
  const { buffer } = await handle.read().finally(() => handle.close());
  if (isMidi(buffer as Buffer))
    return { path: file, kind: 'midi', durationSeconds: parseMidiSong(await readFile(file)).durationSeconds };
  const { blocks, sampleRateHz } = await openAudio(loadKernels(), file, {
    signal,
    maxDurationSeconds: MAX_TIMELINE_SECONDS,
  });
  let frames = 0;
  for await (const chunk of blocks) frames += chunk.frames;
  return { path: file, kind: 'audio', durationSeconds: frames / sampleRateHz };
}

/** As the editor would play it after importing it, and not normalised. */
export async function renderDawproject(
  { path: projectPath, format, outputPath }: RenderDawprojectInput,
  options: TaskOptions = {},
): Promise<RenderReport & { lost: Loss[] }> {
  const archive = await openArchive(await openAsBlob(projectPath));
  const folder = scratchPathBeside(outputPath);
  await mkdir(folder);
  try {
    const files: Record<string, TrackFile> = {};
    const found: Parameters<typeof withSources>[1] = [];
    for (const [index, source] of archive.sources.entries()) {
      const located = await locate(archive, source, projectPath, path.join(folder, `${index}`), options.signal);
      const file =
        located &&
        (await measure(located, options.signal).catch((error: unknown) =>
          error instanceof AudioError ? undefined : Promise.reject(error),
        ));
      if (file) files[index] = file;
      else archive.account.note(located ? 'unreadableFile' : 'missingFile', fileNameOf(source.path));
      found.push(file ? { audioId: `${index}`, durationSeconds: file.durationSeconds } : undefined);
    }
    const lost = archive.account.losses;
    const absent = lost.filter(({ code }) => code.endsWith('File')).flatMap(({ names }) => names);
    if (absent.length && !found.some(Boolean))
      throw new AudioError('TRACK_UNREADABLE', `none of its files can be read, such as ${absent[0]}`);
    const order = { arrangement: withSources(archive, found), files, format, normalize: false, outputPath };
    return { ...(await renderProject(order, options)), lost };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
