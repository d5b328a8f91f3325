import path from 'node:path';
import type { RepairCode } from '../../audio/core/diagnosis/findings.js';
import type { FormatId } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import type { MasteringGenreId } from '../../audio/core/mastering/genres.js';
import type { Character } from '../../audio/core/mastering/settings.js';
import type { MasterInput } from '../../audio/node/mastering/master.js';
import { keepingTags } from '../../audio/node/release/keep-tags.js';
import { prepareThread } from '../../audio/node/threads/pool.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';
import { UsageError } from '../usage-error.js';

interface MasterFlags {
  output: string;
  reference?: string;
  genre?: MasteringGenreId;
  format?: FormatId;
  lufs?: number;
  strength: number;
  ceiling: number;
  character?: Character;
  skipRepairs?: RepairCode[];
  instrumental?: string;
  instrumentalOutput?: string;
  tags: boolean;
  maxMinutes: number;
}

function goalOf({ reference, genre }: MasterFlags): MasterInput['goal'] {
  if (reference !== undefined) return { reference: { path: reference } };
  if (genre !== undefined) return { genre };
  throw new UsageError('give --reference FILE or --genre ID');
}

function instrumentalOf({
  output,
  format,
  instrumental,
  instrumentalOutput,
}: MasterFlags): MasterInput['instrumental'] {
  if (instrumental === undefined && instrumentalOutput === undefined) return undefined;
  if (instrumental === undefined || instrumentalOutput === undefined) {
    throw new UsageError('give both --instrumental FILE and --instrumental-output FILE');
  }
  if (path.resolve(instrumentalOutput) === path.resolve(output)) {
    throw new UsageError(`${output}: the master and the instrumental need a file each`);
  }
  if (!format && formatIdFor(instrumentalOutput) !== formatIdFor(output)) {
    throw new UsageError(
      `${instrumentalOutput}: the instrumental has the master's format, so give it the same extension`,
    );
  }
  return { path: instrumental, outputPath: instrumentalOutput };
}

export async function masterCommand(file: string, flags: MasterFlags): Promise<void> {
  const input: MasterInput = {
    engineVersion: MASTERING_ENGINE_VERSION,
    song: { path: file },
    goal: goalOf(flags),
    settings: {
      strength: flags.strength,
      targetLufs: flags.lufs ?? null,
      ceilingDbtp: flags.ceiling,
      character: flags.character,
      skippedRepairs: flags.skipRepairs,
    },
    instrumental: instrumentalOf(flags),
    formatId: flags.format ?? formatIdFor(flags.output),
    outputPath: flags.output,
    maxDurationSeconds: 60 * flags.maxMinutes,
  };
  const roles: Record<string, string | undefined> = { reference: flags.reference, instrumental: flags.instrumental };
  const files = [file, ...Object.values(roles).filter((other) => other !== undefined)];
  files.forEach(assertInputFile);
  assertOutputFile(flags.output, files);
  if (input.instrumental) assertOutputFile(input.instrumental.outputPath, files);
  // The second thread starts while this one loads the engine.
  prepareThread();
  const paths = { songPath: file, masterPath: flags.output, instrumentalPath: flags.instrumentalOutput };
  await runAudioCommand((options) => {
    const run = async (): Promise<object> =>
      (await import('../../audio/node/mastering/master.js')).master(input, options);
    return flags.tags ? keepingTags(paths, run, options.signal) : run();
  }).catch((error) => blame(error, ({ details }) => roles[details.role] ?? file));
}
