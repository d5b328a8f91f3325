import { FileInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { withoutExtension } from '../../../audio/core/file-names';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { FileButton } from '../../controls/fields/file-button';
import { useTexts } from '../../i18n/texts';
import { handedFiles } from '../editor/exchange/handed-files';
import { CREATE_PROJECT } from './new-project-form';
import { texts } from './texts';

/** Makes a project of a `.dawproject`. The file is read first, so that a bad one leaves no empty project. */
export function ImportButton(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [start, isStarting] = useAction(async ([file]: File[]) => {
    const { title } = await (await import('../../../audio/core/dawproject/archive')).openArchive(file);
    const name = withoutExtension(file.name);
    const input = { title: (title || name).normalize().slice(0, MAX_TITLE_LENGTH).toWellFormed() };
    const { id } = (await apollo.mutate({ mutation: CREATE_PROJECT, variables: { input } })).data!.createProject;
    handedFiles.set(id, new File([file], `${name}.dawproject`));
    await navigate(`/daw/pro/${id}`);
  });
  return (
    <FileButton variant="outline" colorPalette="gray" loading={isStarting} onFiles={start}>
      <FileInput />
      {t('import')}
    </FileButton>
  );
}
