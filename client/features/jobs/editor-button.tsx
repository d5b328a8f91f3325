import { Button } from '@chakra-ui/react';
import { SlidersVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import { i18next } from '../../i18n/language';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import { useGoOn } from './use-go-on';

const OPEN_IN_EDITOR = graphql(`
  mutation OpenInEditor($jobId: ID!, $language: String!) {
    openInEditor(jobId: $jobId, withMastering: true, language: $language) {
      id
    }
  }
`);

/** A cover or an automatic mix opens with its tracks, effects and mastering. */
export async function projectOfResult(jobId: string): Promise<string> {
  const variables = { jobId, language: i18next.language };
  const { data } = await apollo.mutate({ mutation: OPEN_IN_EDITOR, variables });
  return `/daw/pro/${data!.openInEditor.id}`;
}

interface EditorButtonProps {
  /** Gives the project's address. */
  makeProject: () => Promise<string>;
  isDisabled?: boolean;
}

export function EditorButton({ makeProject, isDisabled }: EditorButtonProps): ReactNode {
  const t = useTexts(texts);
  const goOn = useGoOn();
  const [open, isOpening] = useAction(async () => goOn(await makeProject()));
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
