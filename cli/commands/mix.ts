import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { GenreChoice } from '../../audio/core/automix/genres.js';
import { MAX_CHAIN_STEMS } from '../../audio/core/automix/roles.js';
import type { BalanceChoice } from '../../audio/core/automix/session/choices.js';
import type { FormatId } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { scratchPathBeside } from '../../audio/node/files/write-whole.js';
import { joinSides, withSidesJoined } from '../../audio/node/rendering/join-sides.js';
import { sessionChain, type SessionChainInput } from '../../audio/node/session/session-chain.js';
import type { TaskOptions } from '../../audio/node/threads/task.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';
import { listStemFiles } from '../stem-files.js';
import { UsageError } from '../usage-error.js';

interface MixFlags {
  output: string;
  instrumentalOutput?: string;
  genre: GenreChoice;
  reference?: string;
  lufs?: number;
  balance?: BalanceChoice;
  keepBalance?: boolean;
  vocalLevel?: number;
  format?: FormatId;
  maxMinutes: number;
}

export async function mixCommand(sources: string[], flags: MixFlags): Promise<void> {
  const { output, instrumentalOutput, reference } = flags;
  const references = reference === undefined ? [] : [reference];
  references.forEach(assertInputFile);
  const outputs = instrumentalOutput === undefined ? [output] : [output, instrumentalOutput];
  if (new Set(outputs.map((file) => path.resolve(file))).size < outputs.length)
    throw new UsageError('the Inst. needs a file of its own');
  for (const file of outputs) assertOutputFile(file, references);

  async function mix(options: TaskOptions): Promise<object> {
    const workDir = await mkdtemp(scratchPathBeside(output));
    try {
      const files = await listStemFiles(sources, { workDir, most: MAX_CHAIN_STEMS, outputs });
      for (const file of outputs) assertOutputFile(file, [...sources, ...files.map(({ path }) => path)]);
      const input: SessionChainInput = {
        engineVersion: MASTERING_ENGINE_VERSION,
        targetLufs: flags.lufs,
        stems: files.map((file, index) => ({ ...file, audioId: String(index + 1) })),
        genre: flags.genre,
        balance: flags.balance ?? (flags.keepBalance ? 'keep' : 'rebuild'),
        vocalLevelDb: flags.vocalLevel,
        reference: reference === undefined ? undefined : { path: reference },
        formatId: flags.format ?? formatIdFor(output),
        outputPath: output,
        instrumental: instrumentalOutput === undefined ? undefined : { outputPath: instrumentalOutput },
        workDir,
        maxDurationSeconds: 60 * flags.maxMinutes,
      };
      const pairs = await joinSides({ ...input, outputPath: path.join(workDir, 'joined') }, options);
      const joined = pairs.map((pair) => ({ ...pair, audioId: pair.audioIds[0] }));
      const { mix, master, durationSeconds } = await sessionChain(
        { ...input, stems: withSidesJoined(input.stems, joined) },
        options,
      );
      if (input.instrumental && !master.instrumental)
        console.error('ullim: no Inst. was written, since that takes both vocals and other stems');
      return { ...mix, durationSeconds, master: { ...master, recipe: undefined } };
    } finally {
      await rm(workDir, { recursive: true, force: true });
    }
  }
  await runAudioCommand(mix).catch((error) =>
    blame(error, ({ details }) => String(details.name ?? (details.role === 'reference' ? reference : 'the mix'))),
  );
}
