import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { STEM_RATE_HZ, STEM_SETS, type StemCount } from '../../audio/core/separation/stems.js';
import { scratchPathBeside } from '../../audio/node/files/write-whole.js';
import { profileFileTask } from '../../audio/node/profiling/profile-file.js';
import { findUsableModel } from '../../audio/node/separation/models.js';
import { separateSong } from '../../audio/node/separation/separate.js';
import { writeStemsTask } from '../../audio/node/separation/write-stems.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { assertInputFile, assertOutputFile, blame } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';
import { UsageError } from '../usage-error.js';

interface SeparateFlags {
  output: string;
  stems: `${StemCount}`;
  bitDepth: '16' | '24';
  keepSampleRate?: boolean;
  modelDir: string;
  provider?: string;
  maxMinutes: number;
}

/** Undefined if it was there already. */
function makeFolder(folder: string): string | undefined {
  try {
    return mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`${folder}: cannot be used as a folder (${(error as NodeJS.ErrnoException).code})`);
  }
}

export async function separateCommand(file: string, flags: SeparateFlags): Promise<void> {
  assertInputFile(file);
  const outputDir = flags.output;
  const count = Number(flags.stems) as StemCount;
  const bitDepth = Number(flags.bitDepth) as 16 | 24;
  const outputs = STEM_SETS[count].map((id) => path.join(outputDir, `${id}.wav`));
  const model = await findUsableModel(flags.modelDir, process.env.ULLIM_DATA_DIR || 'data');

  await runAudioCommand(async (options) => {
    const madeFolder = makeFolder(outputDir);
    const workDir = scratchPathBeside(outputs[0]);
    try {
      for (const output of outputs) assertOutputFile(output, [file]);
      const song = { path: file, workDir, maxDurationSeconds: 60 * flags.maxMinutes };
      const separation = await separateSong(
        { ...song, modelPath: model?.path ?? null, provider: flags.provider },
        options,
      );
      const ownRate =
        flags.keepSampleRate && (await runTask(profileFileTask, { path: file, hearsFaults: false }, options));
      const order = { ...separation, count, bitDepth, outputDir };
      const atItsRate = ownRate ? { path: file, sampleRateHz: ownRate.profile.analysis.sampleRateHz } : undefined;
      const written = await runTask(writeStemsTask, { ...order, song: atItsRate }, options);
      if (!model)
        console.error('ullim: no model is installed, so these stems are rough; run `ullim model install scnet`');
      const durationSeconds = separation.frames / STEM_RATE_HZ;
      return { method: separation.method, model: model?.name ?? null, durationSeconds, ...written };
    } finally {
      if (existsSync(workDir)) rmSync(workDir, { recursive: true });
      if (madeFolder && !readdirSync(outputDir).length) rmdirSync(outputDir);
    }
  }).catch((error) => blame(error, () => file));
}
