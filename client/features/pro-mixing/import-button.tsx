import { Button } from '@chakra-ui/react';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { useAction } from '../../api/use-action';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

export function ImportButton({
  onLoad,
}: {
  onLoad: (preset: { name: string; fxChain: ChainItem[] }) => void;
}): ReactNode {
  const t = useTexts(texts);
  const input = useRef<HTMLInputElement>(null);
  const [read, isReading] = useAction(async (file: File) => {
    // The reader brings the validation library, which nothing else on the page needs.
    const { readPresetFile } = await import('../presets/read-preset-file');
    const { name, fx_settings } = await readPresetFile(file);
    onLoad({ name, fxChain: fx_settings.fx_chain });
  });
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        colorPalette="gray"
        loading={isReading}
        onClick={() => input.current?.click()}
      >
        <FolderOpen />
        {t('import')}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept=".json"
        aria-label={t('importFile')}
        onChange={({ target }) => {
          if (target.files?.length) read(target.files[0]);
          // Otherwise choosing the same file again fires nothing.
          target.value = '';
        }}
      />
    </>
  );
}
