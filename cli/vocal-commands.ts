import { type Command, InvalidArgumentError, Option } from 'commander';
import { COVER_CONTROLS } from '../audio/core/cover/plan.js';
import { MOST_SEMITONES } from '../audio/core/effects/pitch-shift/definition.js';
import { type Key, parseKey } from '../audio/core/music/key.js';
import { DEFAULT_TUNING_STRENGTH } from '../audio/core/voice/settings.js';
import { formatOption, maxMinutesOption, numberWithin } from './audio-options.js';

const share = numberWithin({ min: 0, max: 1 });
const collect = (file: string, earlier: string[] = []): string[] => [...earlier, file];

const semitonesOption = (description: string): Option =>
  new Option('--semitones <n>', description).argParser(numberWithin({ min: -MOST_SEMITONES, max: MOST_SEMITONES }));

function readKey(text: string): Key {
  const key = parseKey(text);
  if (!key) throw new InvalidArgumentError('Give a key such as "C major" or "F# minor".');
  return key;
}

const withOutput = (command: Command): Command =>
  command
    .requiredOption('-o, --output <file>', 'where to write the result')
    .addOption(formatOption())
    .addOption(maxMinutesOption());

const withVocalTools = (command: Command, defaultKey: string): Command =>
  withOutput(command)
    .option('--key <key>', `tune to this key, such as "C major" (default: ${defaultKey})`, readKey)
    .option('--tune <n>', `0 (off) to 1 (default: ${DEFAULT_TUNING_STRENGTH}, or 1 with --hard)`, share)
    .option('--hard', 'flatten vibrato and slides too')
    .option('--clean <n>', 'noise, level, sibilants and plosives, 0 (off) to 1', share, 1);

export function addVocalCommands(program: Command): void {
  withOutput(program.command('transpose <file>'))
    .description('change the key of a song, and keep its length')
    .addOption(semitonesOption(`how far, up to ${MOST_SEMITONES} either way`).makeOptionMandatory())
    .action(async (file, flags) => (await import('./commands/transpose.js')).transposeCommand(file, flags));

  withVocalTools(program.command('vocal <file>'), 'all twelve notes')
    .description('clean and tune a dry vocal, and keep its length and timing')
    .action(async (file, flags) => (await import('./commands/vocal.js')).vocalCommand(file, flags));

  withVocalTools(program.command('cover <vocal>'), "the backing track's")
    .description('align, clean, tune and mix a vocal over a backing track, and master it')
    .requiredOption('--backing <file>', 'the backing track')
    .option('--original <file>', 'the song with its own singer, which shows where the vocal belongs')
    .addOption(semitonesOption("change the backing track's key first"))
    .option('--offset <seconds>', 'where the vocal starts, if you know', numberWithin(COVER_CONTROLS.timingSeconds))
    .option('--double <file>', 'the lead sung again; may be given more than once', collect)
    .option('--harmony <file>', 'a harmony; may be given more than once', collect)
    .option('--force', 'go on though the vocal seems to hold no singing, or the files seem swapped')
    .action(async (file, flags) => (await import('./commands/cover.js')).coverCommand(file, flags));
}
