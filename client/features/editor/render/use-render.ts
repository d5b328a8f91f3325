// A project's render, from its options to where its result is sent. It outlasts the dialog, and a reload.
import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router';
import { MAX_TITLE_LENGTH } from '../../../../audio/core/mixer/project-options';
import { apollo } from '../../../api/apollo';
import { useDraft } from '../../../api/drafts';
import { failedAt } from '../../../api/errors';
import { useAction } from '../../../api/use-action';
import { toaster } from '../../../controls/toaster';
import { graphql } from '../../../generated';
import { renderHeard } from '../../../sync/render-heard';
import { isActive, JOB, type Job, useLiveJob } from '../../jobs/job';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { chosenStemIds, isMastered, RENDER_DEFAULTS, type RenderOptions } from './render-fields';

const START_RENDER = graphql(`
  mutation StartRender($input: StartRenderInput!) {
    startRender(input: $input) {
      ...JobState
    }
  }
`);

const RENDER_OUTPUT = graphql(`
  query RenderOutput($id: ID!) {
    job(id: $id) {
      id
      output {
        id
      }
      renderReport {
        clipped
      }
    }
  }
`);

const MIX_FROM_RENDER = graphql(`
  mutation MixFromRender($input: CreateMixInput!) {
    createMix(input: $input) {
      id
    }
  }
`);

const MIX_SUFFIX = ' - Mix';
const NOTHING = { options: RENDER_DEFAULTS, jobId: null as string | null };
const AS_MASTERED = { ...NOTHING, options: { ...RENDER_DEFAULTS, normalize: false } };

export interface Render {
  options: RenderOptions;
  /** Forgets the job, which other options would not match. */
  setOptions(options: RenderOptions): void;
  job: Job | undefined;
  start(): void;
  /** Goes on to the tool in the options. */
  sendOn(): void;
  forgetJob(): void;
  isStarting: boolean;
  isSending: boolean;
}

export function useRender(): Render {
  const { project, store, saver } = useSession();
  const navigate = useNavigate();
  const [{ options, jobId }, setDraft] = useDraft(
    `render:${project.id}`,
    useDocument(isMastered) ? AS_MASTERED : NOTHING,
  );
  const known = useQuery(JOB, jobId ? { variables: { id: jobId }, fetchPolicy: 'network-only' } : skipToken).data?.job;
  const job = useLiveJob(known?.id === jobId ? known : undefined);
  const forgetJob = (): void => setDraft((draft) => ({ ...draft, jobId: null }));
  // One that ended while the editor was closed takes nobody away unasked.
  const awaitedId = useRef<string>(undefined);

  const [start, isStarting] = useAction(async () => {
    const { format, quality, normalize, stems } = options;
    const trackIds = stems ? chosenStemIds(store.document(), options) : null;
    const { data } = await renderHeard(saver, (revision) => {
      const input = { projectId: project.id, revision, format, quality, normalize, stems, trackIds };
      return apollo.mutate({ mutation: START_RENDER, variables: { input } });
    });
    awaitedId.current = data!.startRender.id;
    setDraft({ options, jobId: data!.startRender.id });
  });

  const [sendOn, isSending] = useAction(async () => {
    const { id, title } = job!;
    const { data } = await apollo.query({ query: RENDER_OUTPUT, variables: { id }, fetchPolicy: 'no-cache' });
    const { output, renderReport } = data!.job;
    if (renderReport?.clipped) toaster.warning({ title: texts.t('render.clipped') });
    // A ZIP of stems is no audio, and goes to no other tool.
    if (!output || !options.sendTo) return;
    const input = {
      audioId: output.id,
      title: title.slice(0, MAX_TITLE_LENGTH - MIX_SUFFIX.length).toWellFormed() + MIX_SUFFIX,
    };
    const mix =
      options.sendTo === 'mixing' &&
      (await apollo
        .mutate({ mutation: MIX_FROM_RENDER, variables: { input } })
        .catch(failedAt(texts.t('render.sendFailed'))));
    forgetJob();
    await navigate(mix ? `/mixing/pro/${mix.data!.createMix.id}` : `/mastering/pro/${output.id}`);
  });

  const follow = useEffectEvent(() => {
    if (job && isActive(job)) awaitedId.current = job.id;
    else if (job?.status === 'COMPLETED' && job.id === awaitedId.current) sendOn();
  });
  useEffect(() => follow(), [job?.id, job?.status]);

  const setOptions = (next: RenderOptions): void => setDraft({ options: next, jobId: null });
  return { options, setOptions, job, start, sendOn, forgetJob, isStarting, isSending };
}
