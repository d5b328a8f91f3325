import { Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/use-action';
import { ConfirmDialog } from '../../controls/modal';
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

/** An album that goes back into the form. */
interface Reopened {
  id: string;
  isDone: boolean;
}

export default function AlbumPage(): ReactNode {
  const t = useTexts(texts);
  const [jobId, showJob] = useJobParam();
  const editor = useAlbumDraft(!jobId);
  const reference = useUpload('album.reference');
  function clear(): void {
    editor.change(NO_ALBUM);
    reference.reset();
  }
  const [backToForm] = useAction(async ({ id, isDone }: Reopened) => {
    const job = await fetchAlbum(id);
    // After a failure the form goes on changing the album that it was changing.
    const revised = isDone ? { id, title: job.title } : editor.draft.started === id ? editor.draft.revised : null;
    editor.change({ ...draftOf(job), revised, started: null });
    reference.reset(job.reference);
    showJob(null);
  });
  const { songs, started, revised } = editor.draft;
  const isRevisingThis = !started && revised?.id === jobId;
  // Another album, begun before this one was opened from the history.
  const hasUnsent = songs.length > 0 && !started && !isRevisingThis;
  const [askedAbout, setAskedAbout] = useState<Reopened | null>(null);
  function reopen(album: Reopened): void {
    if (isRevisingThis) showJob(null);
    else if (hasUnsent) setAskedAbout(album);
    else backToForm(album);
  }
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
          onBack={() => reopen({ id: jobId, isDone: false })}
          onStartOver={startOver}
        >
          {(job) =>
            isActive(job) ? (
              <AlbumProgress jobId={jobId} />
            ) : (
              <AlbumResult job={job} onRevise={() => reopen({ id: jobId, isDone: true })} onStartOver={startOver} />
            )
          }
        </JobView>
      ) : (
        <AlbumForm editor={editor} reference={reference} onClear={clear} onStarted={showStarted} />
      )}
      <ConfirmDialog
        isOpen={askedAbout !== null}
        onClose={() => setAskedAbout(null)}
        title={t('replaceQuestion')}
        confirmLabel={t('revise')}
        onConfirm={() => backToForm(askedAbout!)}
      >
        <Text color="fg.muted">{t('replaceHint')}</Text>
      </ConfirmDialog>
    </Page>
  );
}
