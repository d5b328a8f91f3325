import { Command, CommanderError } from 'commander';
import { AudioError } from '../audio/core/audio-error.js';
import { addAudioCommands } from './audio-commands.js';
import { addInstallCommands } from './install-commands.js';
import { UsageError } from './usage-error.js';
import { addVocalCommands } from './vocal-commands.js';

const program = new Command('ullim').description('Ullim: mastering and mixing').exitOverride();

// Each command loads its code only when it runs, so that an audio command never pays for the server's start.
addInstallCommands(program);
addAudioCommands(program);
addVocalCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`ullim: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = error instanceof AudioError || error instanceof UsageError ? 2 : 1;
  }
}
