import { skipToken, useQuery } from '@apollo/client/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useNavigate, useParams } from 'react-router';
import { reportError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Loading } from '../../controls/load-states';
import { Page } from '../../controls/page';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { useJobParam } from '../jobs/job';
import { JobView } from '../jobs/job-view';
import { MasterResult } from '../mastering/master-result';
import type { Upload } from '../upload/use-upload';
import { ProForm } from './pro-form';
import { SettingsPanel } from './settings-panel';
import { texts } from './texts';
import { useForm } from './use-form';

const STAGES = ['analyzing', 'processing', 'rendering', 'verifying', 'saving'] as const;

const STORED_SONG = graphql(`
  query StoredSong($id: ID!) {
    audio(id: $id) {
      ...AudioSummary
    }
  }
`);

/** Puts audio that the server already has into the slot, and says whether it is still on its way. */
function useStoredSong(id: string | undefined, slot: Upload): boolean {
  const { data, error, loading } = useQuery(STORED_SONG, id ? { variables: { id } } : skipToken);
  const fill = useEffectEvent(slot.reset);
  const audio = data?.audio;
  useEffect(() => audio && fill(audio), [audio]);
  useEffect(() => error && reportError(error), [error]);
  return loading;
}

export default function ProMasteringPage(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const form = useForm();
  const [jobId, showJob] = useJobParam();
  const isLoadingSong = useStoredSong(useParams().audioId, form.song);
  const [backToForm] = useAction((id: string) => form.restore(id).then(() => showJob(null)));
  const startOver = (): void => {
    form.reset();
    void navigate('/mastering/pro');
  };
  return (
    <Page title={t('title')} description={jobId ? undefined : t('description')}>
      {jobId ? (
        <JobView key={jobId} jobId={jobId} stages={STAGES} onBack={() => backToForm(jobId)} onStartOver={startOver}>
          {(job) => (
            <MasterResult job={job} onStartOver={startOver}>
              {() => <SettingsPanel jobId={jobId} onRevise={() => backToForm(jobId)} />}
            </MasterResult>
          )}
        </JobView>
      ) : isLoadingSong ? (
        <Loading />
      ) : (
        <ProForm form={form} onStarted={showJob} />
      )}
    </Page>
  );
}
