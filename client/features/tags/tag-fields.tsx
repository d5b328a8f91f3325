import { Field, Input, SimpleGrid, Textarea } from '@chakra-ui/react';
import type { ChangeEvent, ReactNode } from 'react';
import { cleanIsrc, isIsrc, TAG_LENGTHS, type TextTag } from '../../../audio/core/release/tag-fields';
import { useTexts } from '../../i18n/texts';
import { NUMBER_TAGS, type Tag, type TagValues } from './tag-values';
import { texts } from './texts';

const ROWS: Partial<Record<Tag, number>> = { credits: 2, lyrics: 4 };
const MOST_DIGITS = 4;

interface TagFieldsProps {
  tags: Tag[];
  values: TagValues;
  /** What a field that is left empty will hold. */
  placeholders?: TagValues;
  columns?: { base: number; sm?: number; md?: number };
  onChange: (values: TagValues) => void;
}

function complaintOf(tag: Tag, value: string): string | undefined {
  const max = TAG_LENGTHS[tag as TextTag] ?? Infinity;
  if (value.normalize().trim().length > max) return texts.t('tooLong', { max });
  if (tag === 'isrc' && value.trim() && !isIsrc(cleanIsrc(value))) return texts.t('isrcForm');
}

export function TagFields({
  tags,
  values,
  placeholders,
  columns = { base: 1, sm: 2 },
  onChange,
}: TagFieldsProps): ReactNode {
  const t = useTexts(texts);
  return (
    <SimpleGrid columns={columns} gap="3" flex="1" alignContent="start">
      {tags.map((tag) => {
        const value = values[tag] ?? '';
        const isNumber = NUMBER_TAGS.includes(tag);
        const complaint = complaintOf(tag, value);
        const control = {
          value,
          placeholder: placeholders?.[tag],
          autoComplete: 'off',
          onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
            const digits = target.value.normalize('NFKC').replace(/\D/g, '').slice(0, MOST_DIGITS);
            onChange({ ...values, [tag]: isNumber ? digits : target.value });
          },
        };
        return (
          <Field.Root key={tag} gap="1" invalid={complaint !== undefined} gridColumn={ROWS[tag] ? '1 / -1' : undefined}>
            <Field.Label>{t(tag)}</Field.Label>
            {ROWS[tag] ? (
              <Textarea rows={ROWS[tag]} {...control} />
            ) : (
              <Input inputMode={isNumber ? 'numeric' : undefined} {...control} />
            )}
            <Field.ErrorText>{complaint}</Field.ErrorText>
          </Field.Root>
        );
      })}
    </SimpleGrid>
  );
}
