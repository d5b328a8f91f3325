import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTexts } from '../../i18n/texts';
import { texts } from '../texts';
import { LineForm } from './form';

/** The words are kept in the address, so a reload or Back finds the same list. */
export const useSearch = (): string => useSearchParams()[0].get('search') ?? '';

interface SearchFormProps extends BoxProps {
  label: string;
  /** For the same words again, which change no address. */
  onRepeat: () => Promise<unknown>;
}

export function SearchForm({ label, onRepeat, ...style }: SearchFormProps): ReactNode {
  const t = useTexts(texts);
  const search = useSearch();
  const [, setParameters] = useSearchParams();
  return (
    <Box role="search" {...style}>
      <LineForm
        key={search}
        draft={null}
        label={label}
        action={t('search')}
        defaultValue={search}
        onSend={async (text) => (text === search ? onRepeat() : setParameters({ search: text }))}
      />
    </Box>
  );
}
