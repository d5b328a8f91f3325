import { useQuery, useReactiveVar } from '@apollo/client/react';
import { Button, Flex } from '@chakra-ui/react';
import { FolderX } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { Link, useParams } from 'react-router';
import { useCatalog } from '../../api/catalog';
import { TOKEN_KEY } from '../../api/credentials';
import { readError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { BackToList, Loading } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { DropOverlay } from './add-tracks';
import { EditBar } from './edit-bar';
import { EditorDialogs } from './editor-dialogs';
import './styles/editor.css';
import './styles/timeline.css';
import './styles/tracks.css';
import './styles/mixer.css';
import './styles/phone.css';
import { Inspector } from './inspector/inspector';
import { MasterPanel } from './mixer/master-panel';
import { MixerView } from './mixer/mixer-view';
import { ReadOnlyBanner } from './read-only-banner';
import { RenderBanner } from './render/render-banner';
import { handleShortcut, releaseFocus } from './shortcuts';
import { PROJECT, type Project } from './state/project-api';
import { EditorSession, SessionContext, useSession } from './state/session';
import { texts } from './texts';
import { Timeline } from './timeline/timeline';
import { TopBar } from './top-bar';
import { useLengthSeconds } from './state/use-length';
import { TransportBar } from './transport-bar';

export default function EditorPage(): ReactNode {
  const id = useParams().projectId!;
  const { user, isLoading } = useViewer();
  // With a token, the project is asked for beside the viewer and not after.
  if (!user && !(isLoading && localStorage.getItem(TOKEN_KEY))) return <Frame />;
  const isReadOnly = user?.plan === 'free';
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
  if (useViewer().isLoading) return <Frame />;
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
  useEffect(() => void (session.arrivals.maxUploadMb = maxUploadMb), [session, maxUploadMb]);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => handleShortcut(session, event);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
  const screen = useReactiveVar(session.screen);
  if (useReactiveVar(session.isDeleted)) return <ProjectMissing />;
  return (
    <div className="editor" onClick={releaseFocus}>
      <TopBar />
      {session.isReadOnly && <ReadOnlyBanner />}
      <RenderBanner />
      <TransportBar />
      {screen === 'mixer' ? (
        <MixerView />
      ) : (
        <Flex className="arranger" flex="1" minHeight="0">
          <Flex direction="column" flex="1" minWidth="0">
            <EditBar />
            <Timeline />
            <Inspector />
          </Flex>
          <MasterPanel />
        </Flex>
      )}
      <FollowLength />
      {!session.isReadOnly && <DropOverlay />}
      <EditorDialogs />
    </div>
  );
}

/** A component of its own, so that dragging the last clip renders nothing else. */
function FollowLength(): ReactNode {
  const { viewport } = useSession();
  const lengthSeconds = useLengthSeconds();
  useLayoutEffect(() => viewport.update({ lengthSeconds }), [viewport, lengthSeconds]);
  return null;
}
