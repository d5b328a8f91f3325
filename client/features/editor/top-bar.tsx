import { useReactiveVar } from '@apollo/client/react';
import { Button, Heading, HStack, IconButton, Spacer } from '@chakra-ui/react';
import { ArrowLeft, FileAudio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { texts as controlTexts } from '../../controls/texts';
import { useTexts } from '../../i18n/texts';
import { CommitInput } from './commit-input';
import { SaveIndicator } from './save-indicator';
import { useSession } from './state/session';
import { TempoFields } from './tempo-fields';
import { texts } from './texts';

export function TopBar(): ReactNode {
  const t = useTexts(texts);
  const { store, saver, dialog, isReadOnly } = useSession();
  const { title, tracks } = useReactiveVar(store.document);
  return (
    <HStack px="3" height="12" flexShrink="0" bg="bg.panel" borderBottomWidth="1px">
      <title>{controlTexts.t('pageTitle', { title })}</title>
      <Heading as="h1" srOnly>
        {title}
      </Heading>
      <IconButton asChild size="sm" variant="ghost" colorPalette="gray" title={t('back')} aria-label={t('back')}>
        <Link to="/daw/projects">
          <ArrowLeft />
        </Link>
      </IconButton>
      <CommitInput
        className="quiet-input project-title"
        aria-label={t('projectTitle')}
        maxLength={MAX_TITLE_LENGTH}
        disabled={isReadOnly}
        value={title}
        onCommit={(text) => store.edit((document) => ({ ...document, title: text }))}
      />
      <TempoFields />
      <Spacer />
      <SaveIndicator />
      <Button
        size="xs"
        px="3"
        variant="outline"
        colorPalette="gray"
        disabled={isReadOnly}
        onClick={() => void saver.save()}
      >
        {t('save')}
      </Button>
      <Button size="xs" px="3" disabled={!tracks.length} onClick={() => dialog({ kind: 'render' })}>
        <FileAudio />
        {t('render')}
      </Button>
    </HStack>
  );
}
