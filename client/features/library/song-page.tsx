import { useQuery } from '@apollo/client/react';
import { Button, Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { BackToList, Loading } from '../../controls/load-states';
import { Page } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import type { SongQuery } from '../../generated/graphql';
import { formatDateTime, formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { JobRow } from '../jobs/job-row';
import { NextSteps } from '../jobs/next-steps';
import { SongActions } from './song-actions';
import { formatSize, keepingOf } from './song-facts';
import { texts } from './texts';

const SONG = graphql(`
  query Song($id: ID!, $page: PageInput!) {
    song(id: $id) {
      ...SongFacts
      parts(page: $page) {
        total
        items {
          id
          kind
          title
          updatedAt
          job {
            ...ListedJob
          }
          audio {
            id
            kind
            sizeBytes
            durationSeconds
          }
        }
      }
    }
  }
`);

const PAGE_SIZE = 50;

type Part = SongQuery['song']['parts']['items'][number];

export default function SongPage(): ReactNode {
  const t = useTexts(texts);
  const paging = usePaging(PAGE_SIZE);
  const variables = { id: useParams().songId!, page: paging.input };
  const query = useQuery(SONG, { variables, fetchPolicy: 'cache-and-network' });
  const { data, error, refetch } = query;
  if (error || !data) {
    return (
      <Page title={t('title')} isTitleHidden>
        {error ? (
          <BackToList to="/library" title={t('loadFailed')} error={error} onRetry={() => refetch()} />
        ) : (
          <Loading />
        )}
      </Page>
    );
  }
  const { song } = data;
  return (
    <Page
      title={song.title}
      description={keepingOf(song).join(' · ')}
      parent={{ to: '/library', label: t('title') }}
      actions={<SongActions song={song} onOutdated={() => refetch()} />}
    >
      <PagedList query={query} list={song.parts} paging={paging} empty={null}>
        {(parts) =>
          song.counts.map(({ kind, count }) => (
            <Section
              key={kind}
              title={t(`count.${kind}`, { count })}
              parts={parts.filter((part) => part.kind === kind)}
            />
          ))
        }
      </PagedList>
    </Page>
  );
}

function Section({ title, parts }: { title: string; parts: Part[] }): ReactNode {
  if (!parts.length) return null;
  return (
    <Stack as="section" aria-label={title}>
      <Heading size="md">{title}</Heading>
      <Rows layerStyle="panel" {...(!parts[0].job && { px: { base: '4', md: '6' }, py: '4' })}>
        {parts.map((part) =>
          part.job ? <JobRow key={part.id} listed={part.job} /> : <PartRow key={part.id} part={part} />,
        )}
      </Rows>
    </Stack>
  );
}

function PartRow({ part: { id, kind, title, updatedAt, audio } }: { part: Part }): ReactNode {
  const t = useTexts(texts);
  const to = { PROJECT: `/daw/pro/${id}`, MIX: `/mixing/pro/${id}`, LINK: '/links', RESULT: null, UPLOAD: null }[kind];
  const facts = audio ? [formatDuration(audio.durationSeconds), formatSize(audio.sizeBytes / 2 ** 20)] : [];
  return (
    <Row title={title} details={[...facts, formatDateTime(updatedAt)]}>
      {audio?.kind === 'AUDIO' && <NextSteps size="sm" from={id} />}
      {to && (
        <Button asChild size="sm" variant="outline" colorPalette="gray">
          <Link to={to}>{t(kind === 'LINK' ? 'manageLink' : 'open')}</Link>
        </Button>
      )}
    </Row>
  );
}
