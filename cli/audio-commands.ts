import { type Command, Option } from 'commander';
import { MAX_ALBUM_SONGS } from '../audio/core/album/album.js';
import { GENRE_CHOICES } from '../audio/core/automix/genres.js';
import { MAX_CHAIN_STEMS } from '../audio/core/automix/roles.js';
import { BALANCE_CHOICES, VOCAL_LEVEL_DB } from '../audio/core/automix/session/choices.js';
import { REPAIR_CODES } from '../audio/core/diagnosis/findings.js';
import { FORMAT_IDS } from '../audio/core/formats.js';
import { MASTERING_GENRE_IDS } from '../audio/core/mastering/genres.js';
import { CHARACTERS, DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from '../audio/core/mastering/settings.js';
import {
  formatOption,
  idListOption,
  idOption,
  maxMinutesOption,
  modelDirOption,
  numberWithin,
  providerOption,
} from './audio-options.js';

/** The commands that turn files into files, with no server. */
export function addAudioCommands(program: Command): void {
  program
    .command('analyze <file>')
    .description("measure a file's loudness, loudness range and true peak")
    .addOption(maxMinutesOption())
    .action(async (file, flags) => (await import('./commands/analyze.js')).analyzeCommand(file, flags));

  const { strength, targetLufs, ceilingDbtp } = MASTERING_CONTROLS;
  program
    .command('master <file>')
    .description('master a song toward a reference track or a genre')
    .requiredOption('-o, --output <file>', 'where to write the master')
    .option('--reference <file>', 'the track to match')
    .addOption(idOption('--genre <id>', 'instead of a reference', MASTERING_GENRE_IDS).conflicts('reference'))
    .addOption(formatOption())
    .option('--lufs <n>', "loudness (default: the reference's, or -14 with a genre)", numberWithin(targetLufs))
    .option(
      '--strength <n>',
      'how far tone and repairs go, 0 (loudness alone) to 1',
      numberWithin(strength),
      strength.default,
    )
    .option('--ceiling <dbtp>', 'true-peak ceiling', numberWithin(ceilingDbtp), ceilingDbtp.default)
    .addOption(idOption('--character <id>', 'a gentle tilt of the tone (default: balanced)', CHARACTERS))
    .addOption(idListOption('--skip-repairs <codes>', 'faults to name but leave, such as HUM,SIBILANT', REPAIR_CODES))
    .option('--instrumental <file>', 'the same mix without vocals, to be mastered alike')
    .option('--instrumental-output <file>', 'where to write that')
    .option('--no-tags', "leave the song's own tags and cover out")
    .addOption(maxMinutesOption())
    .action(async (file, flags) => (await import('./commands/master.js')).masterCommand(file, flags));

  program
    .command('album <file>')
    .description('master the songs that a JSON file lists as one set, and pack the release as a ZIP')
    .requiredOption('-o, --output <file>', 'where to write the ZIP')
    .addOption(idOption('--genre <id>', 'the style of the songs', MASTERING_GENRE_IDS).conflicts('reference'))
    .option('--reference <file>', 'a track for every song to match, instead of a genre')
    .addOption(
      new Option('--tone-song <n>', "the song for the others to match (default: the set's own tone)")
        .argParser(numberWithin({ min: 1, max: MAX_ALBUM_SONGS }))
        .conflicts('reference'),
    )
    .addOption(idOption('--format <id>', 'of the songs', FORMAT_IDS).default('wav-44-24'))
    .option('--lufs <n>', "the album's loudness", numberWithin(targetLufs), DEFAULT_LOUDNESS_LUFS)
    .option('--strength <n>', 'how far tone and repairs go, 0 to 1', numberWithin(strength), strength.default)
    .option('--ceiling <dbtp>', 'true-peak ceiling', numberWithin(ceilingDbtp), ceilingDbtp.default)
    .addOption(maxMinutesOption())
    .action(async (file, flags) => (await import('./commands/album.js')).albumCommand(file, flags));

  program
    .command('fx <file>')
    .description("render a file through a preset's effects, with their tails")
    .requiredOption('--preset <file>', 'the preset file')
    .requiredOption('-o, --output <file>', 'where to write the result')
    .addOption(formatOption())
    .addOption(maxMinutesOption())
    .action(async (file, flags) => (await import('./commands/fx.js')).fxCommand(file, flags));

  program
    .command('render <file>')
    .description('render a .dawproject, and list what could not be carried over')
    .requiredOption('-o, --output <file>', 'where to write the result')
    .addOption(formatOption())
    .action(async (file, flags) => (await import('./commands/render.js')).renderCommand(file, flags));

  program
    .command('separate <file>')
    .description('split a song into stems that sum to it')
    .requiredOption('-o, --output <dir>', 'the folder for the stems')
    .addOption(idOption('--stems <n>', 'how many', ['2', '4', '5', '9']).default('4'))
    .option('--keep-sample-rate', "give the stems the song's sample rate, not 44.1 kHz")
    .addOption(idOption('--bit-depth <n>', 'of the WAV files', ['16', '24']).default('16'))
    .addOption(modelDirOption())
    .addOption(providerOption())
    .addOption(maxMinutesOption())
    .action(async (file, flags) => (await import('./commands/separate.js')).separateCommand(file, flags));

  program
    .command('mix <stems...>')
    .description(`mix up to ${MAX_CHAIN_STEMS} stems (files, folders or ZIPs) automatically, then master the mix`)
    .requiredOption('-o, --output <file>', 'where to write the master')
    .addOption(idOption('--genre <id>', 'the style of the mix', GENRE_CHOICES).default('auto'))
    .option('--reference <file>', "master toward this track instead of the genre's sound")
    .option('--lufs <n>', "loudness (default: the reference's, or the genre's)", numberWithin(targetLufs))
    .addOption(
      idOption(
        '--balance <id>',
        "keep the stems' levels, rebuild them (default), or tell which",
        BALANCE_CHOICES,
      ).conflicts('keepBalance'),
    )
    .option('--keep-balance', 'the same as --balance keep')
    .option('--vocal-level <db>', 'move the vocals up or down', numberWithin(VOCAL_LEVEL_DB))
    .option('--instrumental-output <file>', 'where to write the same master without its vocals')
    .addOption(formatOption())
    .addOption(maxMinutesOption())
    .action(async (files, flags) => (await import('./commands/mix.js')).mixCommand(files, flags));

  program
    .command('preset')
    .description('work with presets')
    .command('import <file>')
    .description("convert another program's preset, and say what was lost")
    .option('--curve <name>', 'which one, where an Audacity file holds several')
    .action(async (file, flags) => (await import('./commands/preset.js')).importCommand(file, flags));
}
