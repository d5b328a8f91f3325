import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { useAction } from '../../api/use-action';
import { FileButton } from '../../controls/fields/file-button';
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

  const [read, isReading] = useAction(async (file: File) => {
    const { name, fxChain, effects } = await importPresetFile(file);
    onLoad({ name, fxChain });
    const count = effects.filter(({ fidelity }) => fidelity !== 'exact').length;
    if (count) toaster.info({ title: presetTexts.t('importedWithLoss', { count }) });
  });
  return (
    <FileButton size="sm" variant="outline" colorPalette="gray" loading={isReading} onFiles={([file]) => read(file)}>
      <FolderOpen />
      {t('import')}
    </FileButton>
  );
}
