import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { type Doubt, type Examined, findDoubts } from '../../audio/core/cover/doubts.js';
import { DEFAULT_COVER_CONTROLS, MAX_TAKES } from '../../audio/core/cover/plan.js';
import { OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { keyName } from '../../audio/core/music/key.js';
import { finishCover } from '../../audio/node/cover/finish-cover.js';
import { prepareCover, type TakeFile } from '../../audio/node/cover/prepare-cover.js';
import { scratchPathBeside } from '../../audio/node/files/write-whole.js';
import { profileFile } from '../../audio/node/profiling/profile-file.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { TaskOptions } from '../../audio/node/threads/task.js';
import { examineTask } from '../../audio/node/voice/examine.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';
import { UsageError } from '../usage-error.js';
import { tuningOf, type VocalFlags } from './vocal.js';

interface CoverFlags extends VocalFlags {
  backing: string;
  original?: string;
  double?: string[];
  harmony?: string[];
  semitones?: number;
  offset?: number;
  force?: boolean;
}

function describe({ code, take, semitones }: Doubt, takes: TakeFile[], backing: string): string {
  const file = take === null ? backing : takes[take].path;
  return {
    NO_SINGING: `${file}: no singing was found in it`,
    SWAPPED: `${backing} sounds like the vocal and ${file} like the backing track, so the two may be swapped`,
    BACKING_HAS_VOICE: `${file} seems to have its vocal still; "ullim separate --stems 2" takes it out`,
    OTHER_KEY: `${file} seems to be sung in another key than the backing track; try --semitones ${semitones}`,
  }[code];
}

async function makeCover(takes: TakeFile[], flags: CoverFlags, folder: string, options: TaskOptions): Promise<object> {
  const { semitones = 0, format: formatId = formatIdFor(flags.output) } = flags;
  const maxDurationSeconds = 60 * flags.maxMinutes;
  const read = (file: string): Promise<Examined> =>
    runTask(examineTask, { path: file, besidePath: path.join(folder, 'tape'), maxDurationSeconds }, options).catch(
      (error) => blame(error, () => file),
    );
  const outcomes = await Promise.allSettled([flags.backing, ...takes.map((take) => take.path)].map(read));
  const [backing, ...sung] = outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  });
  if (flags.original)
    await profileFile({ path: flags.original, maxDurationSeconds, hearsFaults: false }, options).catch((error) =>
      blame(error, () => flags.original!),
    );
  const doubts = findDoubts(backing, sung, semitones);
  const grave = doubts.find(({ code }) => code === 'NO_SINGING' || code === 'SWAPPED');
  if (grave && !flags.force) throw new UsageError(`${describe(grave, takes, flags.backing)} (--force goes on anyway)`);

  const prepared = await prepareCover(
    {
      backing: { path: flags.backing, name: path.basename(flags.backing), music: backing.music },
      originalPath: flags.original,
      takes,
      semitones,
      cleaning: flags.clean,
      formatRateHz: OUTPUT_FORMATS[formatId].sampleRateHz,
      folder,
    },
    options,
  ).catch((error) => blame(error, () => flags.backing));
  const { strength, isHard, key } = tuningOf(flags);
  const controls = { ...DEFAULT_COVER_CONTROLS, tuning: strength, isHard, scale: key ? keyName(key) : 'auto' };
  const order = {
    ...prepared,
    controls,
    folder,
    formatId,
    outputPath: flags.output,
  };
  const { durationSeconds, loudness, tuning } = await finishCover(order, options);

  const { plan } = prepared;
  const [lead] = plan.takes;
  for (const doubt of doubts) console.error(`ullim: ${describe(doubt, takes, flags.backing)}`);
  if (lead.method === 'GUESS')
    console.error('ullim: where the vocal starts is a guess; --original or --offset makes it sure');
  return {
    offsetSeconds: lead.offsetSeconds,
    alignment: lead.method,
    key: plan.key && keyName(plan.key),
    keyConfidence: Number(backing.music.keyConfidence.toFixed(2)),
    tuningCents: plan.referenceCents,
    bpm: plan.bpm,
    durationSeconds,
    ...loudness,
    cleaning: lead.cleaning,
    tuning: tuning[0],
    warnings: doubts.map(({ code }) => code),
  };
}

export async function coverCommand(vocal: string, flags: CoverFlags): Promise<void> {
  const takeOf = (role: TakeFile['role']) => (file: string) => ({ path: file, name: path.basename(file), role });
  const takes: TakeFile[] = [
    { ...takeOf('lead')(vocal), offsetSeconds: flags.offset },
    ...(flags.double ?? []).map(takeOf('double')),
    ...(flags.harmony ?? []).map(takeOf('harmony')),
  ];
  if (takes.length > MAX_TAKES) throw new UsageError(`at most ${MAX_TAKES - 1} doubles and harmonies`);
  const files = [
    ...takes.map((take) => take.path),
    flags.backing,
    ...(flags.original === undefined ? [] : [flags.original]),
  ];
  files.forEach(assertInputFile);
  assertOutputFile(flags.output, files);
  await runAudioCommand(async (options) => {
    const folder = await mkdtemp(scratchPathBeside(flags.output));
    try {
      return await makeCover(takes, flags, folder, options);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}
