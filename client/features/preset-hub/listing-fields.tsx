import type { ReactNode } from 'react';
import { MAX_TAGS, SHARE_CATEGORIES, type ShareCategory } from '../../../audio/core/presets/categories';
import { CodedError } from '../../api/read-error';
import { SelectField } from '../../controls/fields/choices';
import { type FormValues, TextAreaField } from '../../controls/fields/form';
import { TextField } from '../../controls/fields/text-field';
import { useTexts } from '../../i18n/texts';
import { texts as presetTexts } from '../presets/texts';
import { splitTags } from './split-tags';
import { texts } from './texts';

export interface Listing {
  name: string;
  description: string;
  tags: string[];
}

export function readListing({ name, description, tags }: FormValues): Listing {
  if (!name.trim()) throw new CodedError('PRESET_NAME_NEEDED');
  return { name, description, tags: splitTags(tags) };
}

/** A preset's words, for a `Form`. */
export function ListingFields({ preset }: { preset: Partial<Listing> }): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      <TextField key={preset.name} name="name" label={presetTexts.t('name')} defaultValue={preset.name} />
      <TextAreaField name="description" label={t('description')} rows={3} defaultValue={preset.description} />
      <TextField
        name="tags"
        label={t('tags')}
        hint={t('tagsHint', { max: MAX_TAGS })}
        defaultValue={preset.tags?.join(', ')}
      />
    </>
  );
}

export const categoryOf = ({ category }: { category?: string | null }): ShareCategory =>
  SHARE_CATEGORIES.find((id) => id === category) ?? SHARE_CATEGORIES[0];

export function CategoryField(choice: {
  value: ShareCategory;
  onChange: (category: ShareCategory) => void;
}): ReactNode {
  const t = useTexts(presetTexts);
  const options = SHARE_CATEGORIES.map((value) => ({ value, label: t(`source.${value}`) }));
  return <SelectField label={t('category')} options={options} {...choice} />;
}
