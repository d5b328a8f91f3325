import { useReactiveVar } from '@apollo/client/react';
import { Button, Heading, HStack, IconButton } from '@chakra-ui/react';
import { ArrowLeft, FileAudio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options';
import { texts as controlTexts } from '../../controls/texts';
import { useTexts } from '../../i18n/texts';
import { SaveIndicator } from '../../sync/save-indicator';
import { CommitInput } from './commit-input';
import { changeDetails } from './edits/tracks';
import { ProjectMenu } from './project-menu';
import { useDocument, useHasClips, useSession } from './state/session';
import { isUnsent } from './state/track-uploads';
import { TempoFields } from './tempo-fields';
import { texts } from './texts';

export function TopBar(): ReactNode {
  const t = useTexts(texts);
  const { store, saver, dialog, uploads, isReadOnly } = useSession();
  const isAwaitingFiles = useReactiveVar(uploads.list).some(isUnsent);
  const title = useDocument((document) => document.title);
  const hasClips = useHasClips();
  return (
    <HStack className="top-bar" px="3" py="1.5" gapY="1" flexShrink="0" bg="bg.panel" borderBottomWidth="1px">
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
        onCommit={(text) => store.edit(changeDetails({ title: text }))}
      />
      <TempoFields />
      <SaveIndicator saver={saver} isAwaitingFiles={isAwaitingFiles} className="save-state" flex="1" justify="end" />
      <Button
        hideBelow="lg"
        size="xs"
        px="3"
        variant="outline"
        colorPalette="gray"
        disabled={isReadOnly}
        onClick={() => void saver.save()}
      >
        {t('save')}
      </Button>
      <ProjectMenu />
      <Button size="xs" px="3" disabled={!hasClips} onClick={() => dialog({ kind: 'render' })}>
        <FileAudio />
        {t('render')}
      </Button>
    </HStack>
  );
}
