import type { ReactNode } from 'react';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { type Job, useJobParam } from '../jobs/job';
import type { Stage } from '../jobs/job-progress';
import { JobView } from '../jobs/job-view';
import { CoverFormView } from './cover-form';
import { CoverResult } from './cover-result';
import { FileResult } from './file-result';
import { texts } from './texts';
import { useCoverForm } from './use-cover-form';

function stagesOf({ kind, outputFormat }: Job): Stage[] {
  if (kind === 'TRANSPOSE') return ['transposing', 'rendering', 'saving'];
  if (kind === 'VOCAL') return ['analyzing', 'cleaning', 'tuning', 'rendering', 'saving'];
  const encoding: Stage[] = outputFormat.startsWith('mp3') ? ['encoding'] : [];
  return ['aligning', 'cleaning', 'tuning', 'blending', 'mastering', 'rendering', ...encoding, 'saving'];
}

export default function CoverPage(): ReactNode {
  const t = useTexts(texts);
  const form = useCoverForm();
  const [jobId, showJob] = useJobParam();
  const startOver = (): void => {
    form.reset();
    showJob(null);
  };
  return (
    <Page title={t('title')} description={!jobId && t('description')}>
      {jobId ? (
        <JobView key={jobId} jobId={jobId} stages={stagesOf} onBack={() => showJob(null)} onStartOver={startOver}>
          {(job) =>
            job.kind === 'COVER' ? (
              <CoverResult job={job} onStartOver={startOver} onRevised={showJob} />
            ) : (
              <FileResult job={job} onStartOver={startOver} />
            )
          }
        </JobView>
      ) : (
        <CoverFormView form={form} onStarted={showJob} />
      )}
    </Page>
  );
}
