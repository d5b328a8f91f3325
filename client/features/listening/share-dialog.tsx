import { useQuery } from '@apollo/client/react';
import { Button, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { withoutExtension } from '../../../audio/core/file-names';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { Tick } from '../../controls/fields/toggles';
import { Unloaded } from '../../controls/load-states';
import { Modal } from '../../controls/modal';
import { graphql } from '../../generated';
import type { ListeningLinkSettingsInput, OwnLinkFragment, ShareableQuery } from '../../generated/graphql';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { kindTexts } from '../jobs/kinds';
import { LinkCard } from './link-card';
import { LinkForm } from './link-form';
import { ownerTexts } from './owner-texts';

const SHAREABLE = graphql(`
  query Shareable($id: ID!) {
    job(id: $id) {
      id
      kind
      title
      source {
        id
      }
      output {
        id
        tags {
          title
        }
      }
      relatedResults {
        id
        kind
        versionNumber
        createdAt
        output {
          id
        }
      }
      nearbyLinks {
        ...OwnLink
      }
    }
  }
`);

const CREATE_LINK = graphql(`
  mutation CreateListeningLink($input: CreateListeningLinkInput!) {
    createListeningLink(input: $input) {
      ...OwnLink
    }
  }
`);

const ADD_VERSION = graphql(`
  mutation AddListeningVersion($id: ID!, $jobId: ID!) {
    addListeningVersion(id: $id, jobId: $jobId) {
      ...OwnLink
    }
  }
`);

type Shareable = ShareableQuery['job'];

const hasSound = ({ kind, output }: Pick<Shareable['relatedResults'][number], 'kind' | 'output'>): boolean =>
  kind === 'ALBUM' || Boolean(output);

function NewLink({ job, onMade }: { job: Shareable; onMade: () => Promise<unknown> }): ReactNode {
  const t = useTexts(ownerTexts);
  const [otherIds, setOtherIds] = useState<string[]>([]);
  const [includesOriginal, setIncludesOriginal] = useState(false);
  const others = hasSound(job) ? job.relatedResults.filter(hasSound).slice(0, LINK_LIMITS.versions - 1) : [];
  const hasOriginal = Boolean(job.source && job.output);
  const title = job.output?.tags.title ?? (job.source ? withoutExtension(job.title) : job.title);
  async function create(settings: ListeningLinkSettingsInput): Promise<void> {
    const input = { ...settings, jobIds: [...otherIds, job.id], includesOriginal };
    await apollo.mutate({ mutation: CREATE_LINK, variables: { input } });
    await onMade();
  }
  return (
    <Stack gap="4">
      <Text color="fg.muted">{t(hasSound(job) ? 'lead' : 'zipLead')}</Text>
      <LinkForm
        title={[...title].slice(0, LINK_LIMITS.titleLength).join('')}
        needsDownload={!hasSound(job)}
        onSend={create}
      >
        {(hasOriginal || others.length > 0) && (
          <Stack role="group" aria-label={t('compareWith')} gap="2.5">
            <Text fontWeight="medium">{t('compareWith')}</Text>
            {hasOriginal && <Tick label={t('original')} isOn={includesOriginal} onChange={setIncludesOriginal} />}
            {others.map(({ id, kind, versionNumber, createdAt }) => (
              <Tick
                key={id}
                label={`${kindTexts.t(`name.${kind}`)} v${versionNumber} · ${formatDateTime(createdAt)}`}
                isOn={otherIds.includes(id)}
                onChange={(isOn) => setOtherIds(isOn ? [...otherIds, id] : otherIds.filter((other) => other !== id))}
              />
            ))}
          </Stack>
        )}
      </LinkForm>
    </Stack>
  );
}

function OldLink({ link, jobId }: { link: OwnLinkFragment; jobId: string }): ReactNode {
  const t = useTexts(ownerTexts);
  const [add, isAdding] = useAction(() => apollo.mutate({ mutation: ADD_VERSION, variables: { id: link.id, jobId } }));
  return (
    <LinkCard link={link}>
      {!link.jobIds.includes(jobId) && (
        <Banner role="note" px="3" borderRadius="l2" text={t('hasOlder')}>
          <Button {...BANNER_BUTTON} loading={isAdding} onClick={() => add()}>
            {t('addVersion')}
          </Button>
        </Banner>
      )}
    </LinkCard>
  );
}

/** A result's links, and those of its other versions, which it can join; or the form for a new one. */
export default function ShareDialog({ jobId, onClose }: { jobId: string; onClose: () => void }): ReactNode {
  const t = useTexts(ownerTexts);
  const query = useQuery(SHAREABLE, { variables: { id: jobId }, fetchPolicy: 'network-only' });
  const [wantsAnother, setWantsAnother] = useState(false);
  const job = query.data?.job;
  const links = job?.nearbyLinks.filter(({ isOpen }) => isOpen) ?? [];
  return (
    <Modal isOpen onClose={onClose} title={t(job && !hasSound(job) ? 'shareZip' : 'share')} size="md">
      {!job ? (
        <Unloaded query={query} />
      ) : wantsAnother || !links.length ? (
        <NewLink job={job} onMade={() => query.refetch().finally(() => setWantsAnother(false))} />
      ) : (
        <Stack gap="3">
          <Stack as="ul" gap="3">
            {links.map((link) => (
              <OldLink key={link.id} link={link} jobId={job.id} />
            ))}
          </Stack>
          <Button variant="ghost" colorPalette="gray" onClick={() => setWantsAnother(true)}>
            {t('another')}
          </Button>
        </Stack>
      )}
    </Modal>
  );
}
