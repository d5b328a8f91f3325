import { useQuery, useReactiveVar } from '@apollo/client/react';
import { Button, Flex } from '@chakra-ui/react';
import { FolderX } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { Link, useParams } from 'react-router';
import { useCatalog } from '../../api/catalog';
import { readError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { BackToList, Loading } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { DropOverlay } from './add-tracks';
import { Banners } from './banners';
import { EditorDialogs } from './editor-dialogs';
import './editor.css';
import { MasterPanel } from './master-panel';
import { handleShortcut } from './shortcuts';
import { PROJECT, type Project } from './state/project-api';
import { EditorSession, SessionContext, useSession } from './state/session';
import { texts } from './texts';
import { Timeline } from './timeline/timeline';
import { TopBar } from './top-bar';
import { TrackInspector } from './track-inspector';
import { TransportBar } from './transport-bar';

export default function EditorPage(): ReactNode {
  const id = useParams().projectId!;
  const { user } = useViewer();
  if (!user) return <Frame />;
  const isReadOnly = user.plan === 'free';
  return <ProjectLoader key={`${id} ${isReadOnly}`} id={id} isReadOnly={isReadOnly} />;
}

function Frame({ children }: { children?: ReactNode }): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t('title')} isTitleHidden>
      <RequireLogin>{children ?? <Loading />}</RequireLogin>
    </Page>
  );
}

function ProjectMissing(): ReactNode {
  const t = useTexts(texts);
  return (
    <Frame>
      <Notice icon={FolderX} title={t('notFound')} description={t('notFoundHint')}>
        <Button asChild>
          <Link to="/daw/projects">{t('back')}</Link>
        </Button>
      </Notice>
    </Frame>
  );
}

function ProjectLoader({ id, isReadOnly }: { id: string; isReadOnly: boolean }): ReactNode {
  const t = useTexts(texts);
  const { data, error, refetch } = useQuery(PROJECT, { variables: { id }, fetchPolicy: 'no-cache' });
  if (data) return <OpenProject project={data.project} isReadOnly={isReadOnly} />;
  if (error && ['NOT_FOUND', 'BAD_INPUT'].includes(readError(error).code)) return <ProjectMissing />;
  return (
    <Frame>
      {error && <BackToList to="/daw/projects" title={t('loadFailed')} error={error} onRetry={() => refetch()} />}
    </Frame>
  );
}

function OpenProject({ project, isReadOnly }: { project: Project; isReadOnly: boolean }): ReactNode {
  const [session, setSession] = useState<EditorSession>();
  useLayoutEffect(() => {
    const opened = new EditorSession(project, isReadOnly);
    setSession(opened);
    return () => opened.close();
  }, [project, isReadOnly]);
  return (
    session && (
      <SessionContext value={session}>
        <Studio />
      </SessionContext>
    )
  );
}

function Studio(): ReactNode {
  const session = useSession();
  const maxUploadMb = useCatalog()?.limits.maxUploadMb ?? Infinity;
  useEffect(() => void (session.maxUploadMb = maxUploadMb), [session, maxUploadMb]);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => handleShortcut(session, event);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
  if (useReactiveVar(session.isDeleted)) return <ProjectMissing />;
  return (
    <div className="editor">
      <TopBar />
      <Banners />
      <TransportBar />
      <Flex flex="1" minHeight="0">
        <Flex direction="column" flex="1" minWidth="0">
          <Timeline />
          <TrackInspector />
        </Flex>
        <MasterPanel />
      </Flex>
      {!session.isReadOnly && <DropOverlay />}
      <EditorDialogs />
    </div>
  );
}
