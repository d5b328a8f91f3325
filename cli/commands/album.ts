import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { AlbumSound } from '../../audio/core/album/album.js';
import { recipeOf } from '../../audio/core/album/plan.js';
import { checkAlbum, songTags, titlesOf } from '../../audio/core/album/release.js';
import { type FormatId, OUTPUT_FORMATS } from '../../audio/core/formats.js';
import type { MasteringGenreId } from '../../audio/core/mastering/genres.js';
import { assertMasterable } from '../../audio/core/mastering/masterable.js';
import { RELEASE_PROBLEMS } from '../../audio/core/release/check.js';
import type { Survey } from '../../audio/core/release/survey.js';
import type { Tags } from '../../audio/core/release/tag-fields.js';
import { filled, salvageTags } from '../../audio/core/release/tags.js';
import { masterSong } from '../../audio/node/album/master-song.js';
import { packAlbum, type PackedSong, songFileName } from '../../audio/node/album/pack.js';
import { planAlbumFiles } from '../../audio/node/album/plan-album.js';
import { readProfile } from '../../audio/node/profiling/profile-file.js';
import { type CoverFile, readCover } from '../../audio/node/release/cover.js';
import { readTags } from '../../audio/node/release/read-tags.js';
import { surveyFile } from '../../audio/node/release/survey-file.js';
import type { TaskOptions } from '../../audio/node/threads/task.js';
import { type AlbumFile, readAlbumFile } from '../album-file.js';
import { assertInputFile, assertOutputFile, blame } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';
import { UsageError } from '../usage-error.js';

interface AlbumFlags {
  output: string;
  genre?: MasteringGenreId;
  reference?: string;
  toneSong?: number;
  format: FormatId;
  lufs: number;
  strength: number;
  ceiling: number;
  maxMinutes: number;
}

interface Study {
  path: string;
  profilePath: string;
  survey: Survey;
}

function soundOf({ songs }: AlbumFile, flags: AlbumFlags): AlbumSound {
  const { genre = null, reference = null, toneSong } = flags;
  if (!genre && !reference) throw new UsageError('give --genre ID or --reference FILE');
  if (toneSong !== undefined && !songs[toneSong - 1]) throw new UsageError(`--tone-song: there is no song ${toneSong}`);
  return {
    songs: songs.map((song) => ({ ...song, source: song.file, instrumental: song.instrumental || null })),
    ...{ genre, reference, toneSource: toneSong ? songs[toneSong - 1].file : null },
    ...{ strength: flags.strength, targetLufs: flags.lufs, ceilingDbtp: flags.ceiling, formatId: flags.format },
  };
}

/** The named picture, or else the first that a song has in its tags. */
async function findCover({ cover, songs }: AlbumFile, folder: string): Promise<CoverFile | null> {
  const paths = { path: cover || path.join(folder, 'cover'), thumbnailPath: path.join(folder, 'thumbnail') };
  if (cover) return { ...paths, facts: await readCover(paths).catch((error) => blame(error, () => cover)) };
  for (const { file } of songs) {
    const { cover: facts } = await readTags({ path: file, cover: paths });
    if (facts) return { ...paths, facts };
  }
  return null;
}

async function study(
  file: string,
  profilePath: string,
  maxDurationSeconds: number,
  options: TaskOptions,
): Promise<Study> {
  const survey = await surveyFile({ path: file, newProfilePath: profilePath, maxDurationSeconds }, options);
  assertMasterable((await readProfile(profilePath))!.analysis);
  return { path: file, profilePath, survey };
}

async function tagsOf(album: AlbumFile, at: number): Promise<Tags> {
  const song = album.songs[at];
  const title = titlesOf(album.songs.map(({ file }) => path.parse(file).name))[at];
  const own = { ...salvageTags({ title }), ...(await readTags({ path: song.file })).tags };
  return songTags(filled(album), filled(song), own, at, album.songs.length);
}

async function release(
  album: AlbumFile,
  sound: AlbumSound,
  flags: AlbumFlags,
  folder: string,
  options: TaskOptions,
): Promise<object> {
  const { signal, onProgress } = options;
  const maxDurationSeconds = 60 * flags.maxMinutes;
  const format = OUTPUT_FORMATS[flags.format];
  const cover = await findCover(album, folder);
  const studies = new Map<string, Study>();
  const sources = sound.songs.flatMap(({ source, instrumental }) => [source, instrumental]);
  for (const file of new Set([...sources, sound.reference].filter((file) => file !== null))) {
    onProgress?.('analyzing', 0);
    const studied = study(file, path.join(folder, `profile-${studies.size}`), maxDurationSeconds, { signal });
    studies.set(file, await studied.catch((error) => blame(error, () => file)));
  }
  const plan = await planAlbumFiles({
    album: sound,
    songs: sound.songs.map(({ source }) => studies.get(source)!),
    referenceProfilePath: studies.get(sound.reference ?? '')?.profilePath,
  });

  const songs: PackedSong[] = [];
  for (const [at, { source, instrumental }] of sound.songs.entries()) {
    const [outputPath, instrumentalPath] = [`song-${at}`, `instrumental-${at}`].map((name) => path.join(folder, name));
    const order = { recipe: recipeOf(sound, plan, at), files: Object.fromEntries(studies), outputPath };
    const report = await masterSong(
      { ...order, instrumentalOutput: { outputPath: instrumentalPath } },
      { signal, onProgress: (_, share) => onProgress?.(`song ${at + 1}`, (at + share) / sound.songs.length) },
    ).catch((error) => blame(error, ({ code }) => (code.startsWith('INSTRUMENTAL') ? instrumental! : source)));
    songs.push({ path: outputPath, instrumentalPath, tags: await tagsOf(album, at), report });
  }
  const { extension } = format;
  const sheetPath = path.join(folder, 'sheet');
  const files = await packAlbum({ songs, extension, cover, sheetPath, outputPath: flags.output }, options);
  const checked = songs.map(({ tags, report }, at) => ({
    tags,
    ...report,
    survey: studies.get(sound.songs[at].source)!.survey,
  }));
  return {
    files,
    songs: songs.map(({ tags, report }, at) => {
      const { offsetLu, runsIntoNext } = plan.songs[at];
      return {
        number: at + 1,
        title: tags.title,
        file: songFileName(tags, extension),
        offsetLu,
        runsIntoNext,
        ...report,
      };
    }),
    problems: checkAlbum(checked, cover?.facts ?? null, format).map((problem) => ({
      ...problem,
      message: RELEASE_PROBLEMS[problem.code],
    })),
  };
}

export async function albumCommand(file: string, flags: AlbumFlags): Promise<void> {
  const album = readAlbumFile(file);
  const sound = soundOf(album, flags);
  if (flags.reference) assertInputFile(flags.reference);
  const inputs = [file, flags.reference, album.cover, ...album.songs.flatMap((song) => [song.file, song.instrumental])];
  assertOutputFile(
    flags.output,
    inputs.flatMap((input) => input || []),
  );
  await runAudioCommand(async (options) => {
    const folder = await mkdtemp(path.join(path.dirname(flags.output), '.ullim-'));
    return release(album, sound, flags, folder, options).finally(() => rm(folder, { recursive: true, force: true }));
  });
}
