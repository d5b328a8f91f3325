import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Page } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { isActive, useJobParam } from '../jobs/job';
import { JobView } from '../jobs/job-view';
import { useUpload } from '../upload/use-upload';
import { AlbumForm } from './album-form';
import { AlbumProgress } from './album-progress';
import { AlbumResult } from './album-result';
import { fetchAlbum } from './album-state';
import { draftOf, NO_ALBUM, useAlbumDraft } from './draft';
import { texts } from './texts';

const STAGES = ['analyzing', 'mastering', 'saving'] as const;

export default function AlbumPage(): ReactNode {
  const t = useTexts(texts);
  const [jobId, showJob] = useJobParam();
  const editor = useAlbumDraft(!jobId);
  const reference = useUpload('album.reference');
  function clear(): void {
    editor.change(NO_ALBUM);
    reference.reset();
  }
  const [backToForm] = useAction(async ({ id, isDone }: { id: string; isDone: boolean }) => {
    const job = await fetchAlbum(id);
    // After a failure the form goes on changing the album that it was changing.
    const revised = isDone ? { id, title: job.title } : editor.draft.started === id ? editor.draft.revised : null;
    editor.change({ ...draftOf(job), revised, started: null });
    reference.reset(job.reference);
    showJob(null);
  });
  // Another album, begun before this one was opened from the history.
  const hasUnsent = editor.draft.songs.length > 0 && !editor.draft.started && !editor.draft.revised;
  function startOver(): void {
    if (!hasUnsent) clear();
    showJob(null);
  }
  const showStarted = (id: string): void => (
    editor.change({ started: id, revised: editor.draft.revised, isToneRenewed: false }),
    showJob(id)
  );
  return (
    <Page title={t('title')} description={jobId ? undefined : t('description')}>
      {jobId ? (
        <JobView
          key={jobId}
          jobId={jobId}
          stages={STAGES}
          showsEarly
          onBack={() => backToForm({ id: jobId, isDone: false })}
          onStartOver={startOver}
        >
          {(job) =>
            isActive(job) ? (
              <AlbumProgress jobId={jobId} />
            ) : (
              <AlbumResult
                job={job}
                hasUnsent={hasUnsent}
                onRevise={() => backToForm({ id: jobId, isDone: true })}
                onStartOver={startOver}
              />
            )
          }
        </JobView>
      ) : (
        <AlbumForm editor={editor} reference={reference} onClear={clear} onStarted={showStarted} />
      )}
    </Page>
  );
}
