import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { useLive } from '../../api/use-live';
import { Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import type { ProjectCommentsUpdatedSubscription } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { placeOf, QUIET, RESOLVE_COMMENT } from './comment-list';
import { texts } from './texts';

const PROJECT_COMMENTS = graphql(`
  subscription ProjectCommentsUpdated($projectId: ID!) {
    projectCommentsUpdated(projectId: $projectId) {
      token
      replyCount
      comment {
        ...CommentFacts
      }
    }
  }
`);

export type ProjectComment = ProjectCommentsUpdatedSubscription['projectCommentsUpdated'][number];

/** In the order of their times. */
export const useProjectComments = (projectId: string): ProjectComment[] =>
  useLive(PROJECT_COMMENTS, { projectId }).data?.projectCommentsUpdated ?? [];

function Entry({ token, comment, replyCount }: ProjectComment): ReactNode {
  const t = useTexts(texts);
  const { id, isResolved } = comment;
  const [resolve, isResolving] = useAction(() =>
    apollo.mutate({ mutation: RESOLVE_COMMENT, variables: { token, id, isResolved: !isResolved } }),
  );
  return (
    <Stack as="li" py="3" gap="1" _first={{ pt: '0' }} _last={{ pb: '0' }}>
      <Flex gap="2" justify="space-between">
        <Text fontWeight="semibold">{comment.authorName}</Text>
        <Text color="fg.muted" whiteSpace="nowrap">
          {placeOf(comment)}
        </Text>
      </Flex>
      <Text whiteSpace="pre-wrap" color={isResolved ? 'fg.muted' : undefined}>
        {comment.text}
      </Text>
      <Flex ms="-2.5">
        <Button {...QUIET} loading={isResolving} onClick={() => resolve()}>
          {!isResolved && <Check />}
          {t(isResolved ? 'reopen' : 'resolve')}
        </Button>
        <Button asChild {...QUIET}>
          <Link to={`/listen/${token}`} target="_blank">
            {replyCount ? t('replyCount', { count: replyCount }) : t('reply')}
          </Link>
        </Button>
      </Flex>
    </Stack>
  );
}

export const ProjectCommentList = ({ comments }: { comments: ProjectComment[] }): ReactNode => (
  <Rows>
    {comments.map((entry) => (
      <Entry key={entry.comment.id} {...entry} />
    ))}
  </Rows>
);
