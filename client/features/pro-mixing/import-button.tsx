import { Button } from '@chakra-ui/react';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { IMPORT_EXTENSIONS } from '../../../audio/core/presets/import-report';
import { useAction } from '../../api/use-action';
import { toaster } from '../../controls/toaster';
import { useTexts } from '../../i18n/texts';
import { importPresetFile } from '../presets/import-preset-file';
import { texts as presetTexts } from '../presets/texts';
import { texts } from './texts';

export function ImportButton({
  onLoad,
}: {
  onLoad: (preset: { name: string; fxChain: ChainItem[] }) => void;
}): ReactNode {
  const t = useTexts(texts);
  const input = useRef<HTMLInputElement>(null);
  const [read, isReading] = useAction(async (file: File) => {
    const { name, fxChain, effects } = await importPresetFile(file);
    onLoad({ name, fxChain });
    const count = effects.filter(({ fidelity }) => fidelity !== 'exact').length;
    if (count) toaster.info({ title: presetTexts.t('importedWithLoss', { count }) });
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
        accept={IMPORT_EXTENSIONS.join()}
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
