import { skipToken, useQuery } from '@apollo/client/react';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { readError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { BackToList, Loading } from '../../controls/load-states';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import { JOB, useJobParam, useLiveJob } from '../jobs/job';
import { MixEditor } from './mix-editor';
import { RenderBar } from './render-bar';
import { texts } from './texts';

const MIX = graphql(`
  query Mix($id: ID!) {
    mix(id: $id) {
      id
      revision
      title
      fxChain
      updatedAt
      audio {
        ...AudioSummary
      }
      render {
        ...JobState
      }
    }
  }
`);

export default function MixPage(): ReactNode {
  const t = useTexts(texts);
  const { user } = useViewer();
  const id = useParams().mixId!;
  const [jobId] = useJobParam();
  const fresh = (id: string | null): typeof skipToken | { variables: { id: string }; fetchPolicy: 'network-only' } =>
    user && id ? { variables: { id }, fetchPolicy: 'network-only' } : skipToken;
  const { data, error, refetch } = useQuery(MIX, fresh(id));
  const linked = useQuery(JOB, fresh(jobId));
  const linkedRender = useLiveJob(linked.data?.job);
  const isGone = error && readError(error).code === 'NOT_FOUND';
  if (user && data && !isGone)
    return (
      <MixEditor
        key={data.mix.id}
        mix={data.mix}
        linkedRender={linkedRender}
        onDeleted={() => void refetch().catch(() => {})}
      />
    );
  return (
    <Page title={linkedRender?.title ?? t('title')} parent={{ to: '/mixing/pro', label: t('myMixes') }}>
      <RequireLogin>
        {isGone && linkedRender ? (
          <>
            <RenderBar job={linkedRender} isOutdated={false} />
            <Notice
              icon={SearchX}
              title={t('notFound')}
              description={linkedRender.downloadUrl ? t('mixGone') : undefined}
            />
          </>
        ) : error && !linked.loading ? (
          <BackToList to="/mixing/pro" title={t('loadFailed')} error={error} onRetry={() => refetch()} />
        ) : (
          <Loading />
        )}
      </RequireLogin>
    </Page>
  );
}
