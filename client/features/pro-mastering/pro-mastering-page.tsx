import { skipToken, useQuery } from '@apollo/client/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useNavigate, useParams } from 'react-router';
import { reportError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Loading } from '../../controls/load-states';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { useJobParam } from '../jobs/job';
import { JobView } from '../jobs/job-view';
import { PaidToolNote } from '../jobs/start-button';
import { usePrice } from '../jobs/use-price';
import { MasterResult } from '../mastering/master-result';
import { STORED_AUDIO } from '../upload/send-audio';
import { type Upload } from '../upload/use-upload';
import { ProForm } from './pro-form';
import { SettingsPanel } from './settings-panel';
import { texts } from './texts';
import { useForm } from './use-form';

const STAGES = ['analyzing', 'processing', 'rendering', 'verifying', 'saving'] as const;

/** Puts audio that the server already has into the slot, and says whether it is still on its way. */
function useStoredSong(id: string | undefined, slot: Upload): boolean {
  const { data, error, loading } = useQuery(STORED_AUDIO, id ? { variables: { id } } : skipToken);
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
  const price = usePrice('PRO_MASTERING', [jobId ? undefined : form.song.audio?.id]);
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
        <>
          <PaidToolNote price={price} />
          <ProForm form={form} onStarted={showJob} />
        </>
      )}
    </Page>
  );
}
