import { Button } from '@chakra-ui/react';
import { SlidersVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import { i18next } from '../../i18n/language';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const OPEN_IN_EDITOR = graphql(`
  mutation OpenInEditor($jobId: ID!, $language: String!) {
    openInEditor(jobId: $jobId, withMastering: true, language: $language) {
      id
    }
  }
`);

/** Opens a cover or an automatic mix as a project, with its tracks, effects and mastering. */
export function EditorButton({ jobId, isDisabled }: { jobId: string; isDisabled?: boolean }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [open, isOpening] = useAction(async () => {
    const variables = { jobId, language: i18next.resolvedLanguage ?? 'ko' };
    const { data } = await apollo.mutate({ mutation: OPEN_IN_EDITOR, variables });
    await navigate(`/daw/pro/${data!.openInEditor.id}`);
  });
  return (
    <Button
      variant="surface"
      disabled={isDisabled}
      loading={isOpening}
      loadingText={t('opening')}
      onClick={() => open()}
    >
      <SlidersVertical />
      {t('openInEditor')}
    </Button>
  );
}
