import path from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { FORMAT_IDS } from '../audio/core/formats.js';

const DEFAULT_MAX_MINUTES = 20;

/** Takes the minus sign that documents print (−) as well as the hyphen. */
export const numberWithin =
  ({ min, max }: { min: number; max: number }) =>
  (text: string): number => {
    const value = text.trim() ? Number(text.replace('−', '-')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
  };

/** One of `ids`, in any letter case. */
export function idOption(flags: string, description: string, ids: readonly string[]): Option {
  return new Option(flags, description).choices(ids).argParser((text) => {
    if (ids.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${ids.join(', ')}.`);
  });
}

/** Any of `ids`, in any letter case, parted by commas or given one flag each. */
export function idListOption(flags: string, description: string, ids: readonly string[]): Option {
  return new Option(flags, description).choices(ids).argParser((text, earlier: string[] = []) => {
    const given = text.split(',').map((name) => ids.find((id) => id.toLowerCase() === name.trim().toLowerCase()));
    if (given.every((id) => id !== undefined)) return [...earlier, ...given];
    throw new InvalidArgumentError(`Choose from ${ids.join(', ')}.`);
  });
}

export const formatOption = (): Option =>
  idOption('--format <id>', "output format (default: by the output's extension, else mp3-320)", FORMAT_IDS);

export const maxMinutesOption = (): Option =>
  new Option('--max-minutes <n>', 'refuse longer input')
    .env('ULLIM_MAX_AUDIO_MINUTES')
    .default(DEFAULT_MAX_MINUTES)
    .argParser(numberWithin({ min: 0.1, max: 240 }));

/** An empty setting counts as unset. */
export const modelDirOption = (): Option =>
  new Option('--model-dir <dir>', 'the folder of separation models (env: ULLIM_MODEL_DIR)').default(
    process.env.ULLIM_MODEL_DIR || path.join(process.env.ULLIM_DATA_DIR || 'data', 'models'),
  );

export const providerOption = (): Option =>
  new Option('--provider <name>', 'what runs the model, such as cuda').env('ULLIM_MODEL_PROVIDER');
