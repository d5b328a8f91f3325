import { z } from 'zod';
import { oneLine } from '../one-line.js';
import { cleanIsrc, TAG_LENGTHS, type Tags, type TextTag } from './tag-fields.js';

const LINES_TAGS: TextTag[] = ['credits', 'lyrics'];

function clean(tag: TextTag, typed: string): string {
  const text = typed.toWellFormed().normalize('NFC');
  if (tag === 'isrc') return cleanIsrc(oneLine(text));
  return (
    LINES_TAGS.includes(tag)
      ? text
          .split(/\r\n?|\n/)
          .map(oneLine)
          .join('\n')
      : oneLine(text)
  ).trim();
}

const textOf = (tag: TextTag): z.ZodString =>
  z
    .string()
    .overwrite((text) => clean(tag, text))
    .max(TAG_LENGTHS[tag]);

const textFields = Object.fromEntries(
  (Object.keys(TAG_LENGTHS) as TextTag[]).map((tag) => [tag, textOf(tag).nullish()]),
) as Record<TextTag, z.ZodOptional<z.ZodNullable<z.ZodString>>>;

export const TAG_FIELDS = z.object({
  ...textFields,
  trackNumber: z.int().min(1).max(999).nullish(),
  trackCount: z.int().min(1).max(999).nullish(),
  year: z.int().min(1000).max(9999).nullish(),
});

/** Without the tags that are empty. */
export const filled = (tags: z.infer<typeof TAG_FIELDS>): Tags =>
  Object.fromEntries(Object.entries(tags).filter(([tag, value]) => tag in TAG_FIELDS.shape && value));

export const TAGS = TAG_FIELDS.transform(filled);

/** For what a file came with, where a long or senseless tag must not cost the others. */
export function salvageTags(found: Partial<Record<keyof Tags, string | number | null>>): Tags {
  const entries = Object.entries(found).map(([tag, value]) => {
    const short = typeof value === 'string' ? value.normalize('NFC').slice(0, TAG_LENGTHS[tag as TextTag]) : value;
    return [tag, TAG_FIELDS.shape[tag as keyof Tags].safeParse(short).data];
  });
  return filled(Object.fromEntries(entries));
}
