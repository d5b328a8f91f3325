import { z } from 'zod';
import { numberIn } from '../number-schema.js';
import type { BandList, Parameter } from './definition.js';
import { type ChainItem, EFFECT_TYPES, EFFECTS, type EffectType, MAX_CHAIN_EFFECTS } from './parameters.js';

export const MAX_PRESET_BYTES = 1024 * 1024;

function parameterSchema(parameter: Parameter): z.ZodType {
  if (parameter.kind === 'number') return numberIn(parameter).default(parameter.default);
  if (parameter.kind === 'choice') return z.enum(parameter.choices).default(parameter.default);
  return z.boolean().default(parameter.default);
}

/** Strict, so that a misspelt setting is reported instead of quietly taking its default. */
const tableSchema = (table: Record<string, Parameter>): z.ZodObject =>
  z.strictObject(
    Object.fromEntries(Object.entries(table).map(([name, parameter]) => [name, parameterSchema(parameter)])),
  );

const bandsSchema = ({ parameters, least, most, initial }: BandList): z.ZodType =>
  z
    .array(tableSchema(parameters))
    .min(least)
    .max(most)
    .prefault(initial as Record<string, unknown>[]);

function itemSchema(type: EffectType): z.ZodObject {
  const { parameters, bands } = EFFECTS[type];
  const settings = tableSchema(parameters);
  return z.object({
    id: z.union([z.string().min(1).max(64), z.number().transform(String)]).optional(),
    type: z.literal(type),
    enabled: z.boolean().default(true),
    settings: (bands ? settings.extend({ bands: bandsSchema(bands) }) : settings).prefault({}),
  });
}

/** Refuses a list in which two entries share an id. */
export function requireUniqueIds(entries: { id: string }[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  entries.forEach(({ id }, index) => {
    if (seen.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message: 'This id is used twice' });
    seen.add(id);
  });
}

/** Fills in whatever is left out: settings, `enabled` and ids. */
export const chainSchema: z.ZodType<ChainItem[]> = z
  .array(z.unknown())
  .max(MAX_CHAIN_EFFECTS)
  .pipe(z.array(z.discriminatedUnion('type', EFFECT_TYPES.map(itemSchema) as [z.ZodObject])))
  .transform((items) => items.map((item, index) => ({ ...item, id: item.id ?? `effect-${index + 1}` }) as ChainItem))
  .superRefine(requireUniqueIds);

const OLDER_KEYS = { eq: 'EQ', compressor: 'Compressor', reverb: 'Reverb' } as const;

/** Older presets hold `eq`, `compressor` and `reverb` instead of a chain. */
function upgradeOlderShape(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || 'fx_chain' in value) return value;
  const chain = Object.entries(OLDER_KEYS).flatMap(([id, type]) => {
    const older = (value as Record<string, { enabled?: unknown } | undefined>)[id];
    if (!older) return [];
    const { enabled, ...settings } = older;
    return [{ id, type, enabled, settings }];
  });
  return chain.length > 0 ? { fx_chain: chain } : value;
}

export const fxSettingsSchema = z.preprocess(upgradeOlderShape, z.object({ fx_chain: chainSchema }));

export const presetFileSchema = z.object({
  version: z.literal(1).default(1),
  name: z.string().trim().normalize().max(200).default(''),
  fx_settings: fxSettingsSchema,
});
export type PresetFile = z.infer<typeof presetFileSchema>;

/** One line that names the first bad field, such as `fx_chain[1].settings.ratio: Too big…`. */
export function describeSchemaError({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : issue.message;
}
