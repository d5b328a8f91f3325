import { Button, chakra, List, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { withBusNames } from '../../../audio/core/automix/session/choices';
import { diff } from '../../../audio/core/edits/diff';
import { applyOperations } from '../../../audio/core/edits/operations';
import type { Arrangement } from '../../../audio/core/mixer/arrangement';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Modal } from '../../controls/modal';
import { ProgressBar } from '../../controls/progress-bar';
import { graphql } from '../../generated';
import { formatNumber } from '../../i18n/format';
import { i18next } from '../../i18n/language';
import { useTexts } from '../../i18n/texts';
import type { Saver } from '../../sync/saver';
import { isActive, type Job, jobError, useLiveJob } from '../jobs/job';
import { CANCEL_JOB } from '../jobs/job-progress';
import { assumptionsOf } from './mix-report';
import { SESSION_DEFAULTS, SessionFields } from './session-fields';
import { texts } from './texts';

const START_PROJECT_MIX = graphql(`
  mutation StartProjectMix($input: StartProjectMixInput!) {
    startProjectMix(input: $input) {
      ...JobState
    }
  }
`);

const PROJECT_MIX = graphql(`
  query ProjectMix($id: ID!) {
    job(id: $id) {
      mixedArrangement
      mixReport {
        ...MixFacts
      }
      masterReport {
        after {
          integratedLufs
        }
      }
    }
  }
`);

interface ProjectMixDialogProps {
  projectId: string;
  saver: Saver<ProjectDocument>;
  onClose: () => void;
}

export default function ProjectMixDialog({ projectId, saver, onClose }: ProjectMixDialogProps): ReactNode {
  const { store } = saver;
  const t = useTexts(texts);
  const [choices, setChoices] = useDraft('projectMix', SESSION_DEFAULTS);
  const [started, setStarted] = useState<{ job: Job; document: ProjectDocument }>();
  const [facts, setFacts] = useState<string[]>();
  const job = useLiveJob(started?.job);
  const [start, isStarting] = useAction(async () => {
    await saver.catchUp();
    const revision = await saver.savedRevision();
    const document = store.document();
    const variables = { input: { ...choices, projectId, revision } };
    setStarted({
      document,
      job: (await apollo.mutate({ mutation: START_PROJECT_MIX, variables })).data!.startProjectMix,
    });
  });
  const [apply, isApplying] = useAction(async (id: string) => {
    const { data } = await apollo.query({ query: PROJECT_MIX, variables: { id }, fetchPolicy: 'no-cache' });
    const { mixedArrangement, mixReport, masterReport } = data!.job;
    const { tracks, master } = mixedArrangement as unknown as Arrangement;
    const language = i18next.language === 'en' ? 'en' : 'ko';
    // Only what the mix changed is applied, so whatever another tab did meanwhile stays.
    const operations = diff(started!.document, {
      ...started!.document,
      tracks: withBusNames(tracks, language),
      master,
    });
    if (!store.edit((document) => applyOperations(document, operations))) return setStarted(undefined);
    setFacts([
      ...assumptionsOf(mixReport!),
      t('projectMastered', { lufs: formatNumber(masterReport!.after.integratedLufs) }),
    ]);
  });
  const isDone = job?.status === 'COMPLETED';
  const onDone = useEffectEvent(() => apply(job!.id));
  useEffect(() => void (isDone && onDone()), [isDone]);

  const isMixing = job !== undefined && isActive(job);
  const close = (): void => {
    if (isStarting || isApplying) return;
    // Nothing would apply its result. One that cannot be reached ends by itself, and costs nothing.
    if (isMixing) apollo.mutate({ mutation: CANCEL_JOB, variables: { id: job.id } }).catch(() => {});
    onClose();
  };
  if (facts) {
    return (
      <Modal
        isOpen
        size="md"
        title={t('projectMixed')}
        onClose={onClose}
        footer={<Button size="sm" onClick={onClose} children={t('listen')} />}
      >
        <List.Root gap="1.5" ps="4">
          {[...facts, t('projectMixUndo')].map((fact) => (
            <List.Item key={fact}>{fact}</List.Item>
          ))}
        </List.Root>
      </Modal>
    );
  }
  const footer = (
    <>
      <Button size="sm" variant="outline" colorPalette="gray" onClick={close} children={t('cancel')} />
      <Button
        size="sm"
        loading={isStarting || isMixing || isApplying}
        onClick={() => (isDone ? apply(job.id) : start())}
        children={t('mixNow')}
      />
    </>
  );
  return (
    <Modal isOpen size="md" title={t('projectMix')} onClose={close} footer={footer}>
      <Stack gap="4">
        <Text color="fg.muted">{t('projectMixHint')}</Text>
        <chakra.fieldset display="grid" gap="4" disabled={isStarting || isMixing || isDone}>
          <SessionFields choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
        </chakra.fieldset>
        {isMixing && (
          <ProgressBar size="sm" label={t('projectMix')} percent={job.status === 'QUEUED' ? null : job.progress} />
        )}
        {job?.status === 'FAILED' && <Text role="alert" color="fg.error" children={describeError(jobError(job))} />}
      </Stack>
    </Modal>
  );
}
