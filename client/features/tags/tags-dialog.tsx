import { useQuery } from '@apollo/client/react';
import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { useAction } from '../../api/use-action';
import { Unloaded } from '../../controls/load-states';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { CoverField } from './cover-field';
import { ProblemList } from './problem-list';
import { TagFields } from './tag-fields';
import { tagsInputOf, type TagValues, valuesOf } from './tag-values';
import { texts } from './texts';

graphql(`
  fragment TaggedResult on Job {
    ...JobState
    output {
      id
      tags {
        ...AllTags
        cover {
          id
        }
      }
    }
  }
`);

const RESULT_TAGS = graphql(`
  query ResultTags($id: ID!) {
    job(id: $id) {
      ...TaggedResult
    }
  }
`);

const RELEASE_CHECK = graphql(`
  query ReleaseCheck($id: ID!) {
    job(id: $id) {
      id
      releaseProblems {
        ...ProblemFacts
      }
    }
  }
`);

const SET_TAGS = graphql(`
  mutation SetTags($jobId: ID!, $tags: TagsInput!) {
    setTags(jobId: $jobId, tags: $tags) {
      ...TaggedResult
      releaseProblems {
        ...ProblemFacts
      }
    }
  }
`);

interface Edited {
  values: TagValues;
  coverId: string | null;
}

export default function TagsDialog({ jobId, onClose }: { jobId: string; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const options = { variables: { id: jobId }, fetchPolicy: 'network-only' } as const;
  const stored = useQuery(RESULT_TAGS, options);
  const check = useQuery(RELEASE_CHECK, options);
  const [draft, setDraft] = useDraft<Edited | null>(`tags.${jobId}`, null);
  const tags = stored.data?.job.output?.tags;
  const saved = tags && { values: valuesOf(tags), coverId: tags.cover?.id ?? null };
  const shown = saved && (draft ?? saved);
  const edit = (change: Partial<Edited>): void => setDraft((now) => ({ ...(now ?? saved!), ...change }));
  const [save, isSaving] = useAction(async (sent: Edited) => {
    await apollo.mutate({
      mutation: SET_TAGS,
      variables: { jobId, tags: { ...tagsInputOf(sent.values), coverId: sent.coverId } },
    });
    // What was typed in the meantime stays.
    setDraft((now) => (JSON.stringify(now) === JSON.stringify(sent) ? null : now));
    toaster.success({ title: t('saved') });
  });
  const fields = shown && { values: shown.values, onChange: (values: TagValues) => edit({ values }) };
  const problems = check.data?.job.releaseProblems;

  const footer = (
    <>
      {draft && (
        <>
          <Text flex="1" fontSize="sm" color="fg.muted" hideBelow="sm">
            {t('unsaved')}
          </Text>
          <Button variant="ghost" colorPalette="gray" onClick={() => setDraft(null)}>
            {t('discard')}
          </Button>
        </>
      )}
      <Button disabled={!draft} loading={isSaving} onClick={() => save(draft!)}>
        {t('save')}
      </Button>
    </>
  );
  return (
    <Modal isOpen onClose={onClose} title={t('dialogTitle')} size="xl" scrollBehavior="inside" footer={footer}>
      {fields ? (
        <Flex direction={{ base: 'column', md: 'row' }} gap="6" pb="3" align={{ md: 'start' }}>
          <Stack flex="1" gap="3">
            <Text color="fg.muted">{t('lead')}</Text>
            <Flex direction={{ base: 'column', sm: 'row' }} gap="4">
              <CoverField coverId={shown.coverId} onChange={(coverId) => edit({ coverId })} />
              <TagFields tags={['title', 'artist', 'album', 'albumArtist']} {...fields} />
            </Flex>
            <TagFields tags={['trackNumber', 'trackCount', 'year', 'genre']} columns={{ base: 2, sm: 4 }} {...fields} />
            <TagFields
              tags={['composer', 'lyricist', 'arranger', 'isrc', 'uci', 'copyright', 'credits', 'lyrics']}
              columns={{ base: 2, sm: 3 }}
              {...fields}
            />
          </Stack>
          <Stack width={{ md: '64' }} flexShrink="0" p="4" gap="3" bg="bg.subtle" borderRadius="l2">
            <Heading as="h3" size="sm">
              {t('check')}
            </Heading>
            {problems ? <ProblemList problems={problems} /> : <Unloaded query={check} />}
          </Stack>
        </Flex>
      ) : (
        <Unloaded query={stored} />
      )}
    </Modal>
  );
}
