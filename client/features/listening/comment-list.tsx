import { useReactiveVar } from '@apollo/client/react';
import { Badge, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Check, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { isReconnecting } from '../../api/socket';
import { useAction } from '../../api/use-action';
import { useViewer } from '../../api/viewer';
import { DeleteButton } from '../../controls/confirm-button';
import { Toggle } from '../../controls/fields/toggles';
import { LinkedText } from '../../controls/linked-text';
import { Panel } from '../../controls/page';
import { NoRows, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import { formatDateTime, formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FINGER_SIZED } from '../../shell/theme';
import { Composer } from './comment-form';
import { texts } from './texts';
import type { Comment, LinkKeys, Listening } from './use-listening';

export const RESOLVE_COMMENT = graphql(`
  mutation ResolveListeningComment($token: String!, $pass: String, $id: ID!, $isResolved: Boolean!) {
    resolveListeningComment(token: $token, pass: $pass, id: $id, isResolved: $isResolved) {
      id
    }
  }
`);

const REMOVE_COMMENT = graphql(`
  mutation RemoveListeningComment($id: ID!, $pass: String) {
    removeListeningComment(id: $id, pass: $pass)
  }
`);

export const QUIET = { size: 'xs', variant: 'ghost', colorPalette: 'gray', color: 'fg.muted' } as const;

export const versionLabel = (number: number): string => (number ? `v${number}` : texts.t('original'));

export const placeOf = ({ startSeconds, endSeconds }: Pick<Comment, 'startSeconds' | 'endSeconds'>): string =>
  [startSeconds, endSeconds].flatMap((seconds) => (seconds == null ? [] : formatDuration(seconds))).join('–');

interface CommentListProps {
  keys: LinkKeys;
  listening: Listening;
  comments: Comment[];
  showsVersions: boolean;
  /** Left out where nothing can be played. */
  onPlay?: (comment: Comment) => void;
}

function Message({ comment, ...list }: CommentListProps & { comment: Comment }): ReactNode {
  const t = useTexts(texts);
  const { id, authorName, versionNumber, isResolved } = comment;
  const isAdmin = useViewer().user?.isAdmin;
  const place = placeOf(comment);
  return (
    <Stack gap="1">
      <Flex align="center" gapX="2" gapY="1" fontSize="sm">
        <Flex flex="1" align="center" gapX="2" gapY="1" wrap="wrap" minWidth="0">
          {place && (
            <Button
              size="xs"
              variant="subtle"
              colorPalette={isResolved ? 'gray' : 'orange'}
              aria-label={t('playFrom', { time: place })}
              disabled={!list.onPlay}
              onClick={() => list.onPlay!(comment)}
            >
              <Play fill="currentColor" style={{ width: 10, height: 10 }} />
              {place}
            </Button>
          )}
          <Text fontWeight="semibold">{authorName}</Text>
          {comment.isByOwner && <Badge>{t('owner')}</Badge>}
          {list.showsVersions && versionNumber != null && (
            <Badge variant="outline" colorPalette="gray" children={versionLabel(versionNumber)} />
          )}
          {isResolved && <Badge colorPalette="gray" children={t('resolved')} />}
          <Text fontSize="xs" color="fg.subtle">
            {formatDateTime(comment.createdAt)}
          </Text>
        </Flex>
        {(comment.isMine || list.listening.isOwner || isAdmin) && (
          <DeleteButton
            name={t('commentBy', { name: authorName })}
            question={t('removeQuestion')}
            consequence={t('removeHint')}
            onConfirm={() => apollo.mutate({ mutation: REMOVE_COMMENT, variables: { id, pass: list.keys.pass } })}
          />
        )}
      </Flex>
      <Text whiteSpace="pre-wrap" color={isResolved ? 'fg.muted' : undefined}>
        <LinkedText>{comment.text}</LinkedText>
      </Text>
    </Stack>
  );
}

function Thread({ comment, ...list }: CommentListProps & { comment: Comment }): ReactNode {
  const t = useTexts(texts);
  const { keys, listening, comments } = list;
  const { id, isResolved } = comment;
  const [reply, setReply] = useDraft(`reply.${id}`, '');
  const [isReplying, setReplying] = useState(reply !== '');
  const replies = comments.filter(({ parentId }) => parentId === id);
  const [resolve, isResolving] = useAction(() =>
    apollo.mutate({ mutation: RESOLVE_COMMENT, variables: { ...keys, id, isResolved: !isResolved } }),
  );
  return (
    <Stack as="li" py="4" gap="2" _first={{ pt: '0' }} _last={{ pb: '0' }}>
      <Message comment={comment} {...list} />
      {(replies.length > 0 || isReplying) && (
        <Stack gap="3" ms="1" ps="4" borderStartWidth="2px">
          {replies.map((answer) => (
            <Message key={answer.id} comment={answer} {...list} />
          ))}
          {isReplying && (
            <Composer
              keys={keys}
              label={t('replyText')}
              text={reply}
              onText={setReply}
              about={{ parentId: id }}
              onSent={() => setReplying(false)}
              autoFocus
            />
          )}
        </Stack>
      )}
      <Flex ms="-2.5" css={FINGER_SIZED}>
        {listening.isOpen && (
          <Button {...QUIET} onClick={() => setReplying(!isReplying)}>
            {t(isReplying ? 'cancel' : 'reply')}
          </Button>
        )}
        {(comment.isMine || listening.isOwner) && (
          <Button {...QUIET} loading={isResolving} onClick={() => resolve()}>
            {!isResolved && <Check />}
            {t(isResolved ? 'reopen' : 'resolve')}
          </Button>
        )}
      </Flex>
    </Stack>
  );
}

/** Those about the whole song first, and then in the order of their times. */
export function CommentList(list: CommentListProps): ReactNode {
  const t = useTexts(texts);
  const [hidesResolved, setHidesResolved] = useState(false);
  const isOffline = useReactiveVar(isReconnecting);
  const threads = list.comments
    .filter(({ parentId }) => !parentId)
    .sort((a, b) => (a.startSeconds ?? -1) - (b.startSeconds ?? -1));
  const toggle = threads.some(({ isResolved }) => isResolved) && (
    <Toggle label={t('hideResolved')} isOn={hidesResolved} onChange={setHidesResolved} />
  );
  if (!threads.length && !list.listening.isOpen) return null;
  return (
    <Panel title={t('comments')} actions={toggle}>
      {isOffline && <Text role="status" fontSize="sm" color="fg.warning" children={t('reconnecting')} />}
      {threads.length === 0 && <NoRows>{t(list.onPlay ? 'noComments' : 'noZipComments')}</NoRows>}
      <Rows aria-live="polite" _empty={{ display: 'none' }}>
        {threads
          .filter(({ isResolved }) => !(hidesResolved && isResolved))
          .map((comment) => (
            <Thread key={comment.id} comment={comment} {...list} />
          ))}
      </Rows>
    </Panel>
  );
}
