import { useReactiveVar } from '@apollo/client/react';
import { Popover, Portal } from '@chakra-ui/react';
import { Check, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../i18n/texts';
import { placeOf } from '../../listening/comment-list';
import { type ProjectComment, ProjectCommentList, useProjectComments } from '../../listening/project-comments';
import { texts } from '../../listening/texts';
import { useSession } from '../state/session';
import { toPx, type View } from './viewport';

/** Comments that would cover each other share a marker. */
const MARKER_WIDTH_PX = 36;
const startOf = ({ comment }: ProjectComment): number => comment.startSeconds!;

function grouped(comments: ProjectComment[], { pxPerSecond }: View): ProjectComment[][] {
  const groups: ProjectComment[][] = [];
  for (const comment of comments) {
    const last = groups.at(-1);
    if (last && (startOf(comment) - startOf(last[0])) * pxPerSecond < MARKER_WIDTH_PX) last.push(comment);
    else groups.push([comment]);
  }
  return groups;
}

/** What listeners have said of this project's shared renders, each at its time. */
export function CommentMarkers(): ReactNode {
  const t = useTexts(texts);
  const { project, viewport, player } = useSession();
  const view = useReactiveVar(viewport.view);
  const comments = useProjectComments(project.id);
  if (!comments.length) return null;
  const groups = grouped(comments, view);
  return (
    <div className="markers" role="group" aria-label={t('comments')}>
      {comments.map(({ comment: { id, startSeconds, endSeconds, isResolved } }) => {
        if (endSeconds == null || isResolved) return null;
        const style = { left: toPx(view, startSeconds!), width: (endSeconds - startSeconds!) * view.pxPerSecond };
        return <div key={id} className="comment-range" style={style} />;
      })}
      {groups.map((group, index) => {
        const left = toPx(view, startOf(group[0]));
        const right = index + 1 < groups.length ? toPx(view, startOf(groups[index + 1][0])) : Infinity;
        if (left < -MARKER_WIDTH_PX || left > view.widthPx) return null;
        const open = group.find(({ comment }) => !comment.isResolved);
        const { comment } = open ?? group[0];
        const label = [
          t('commentBy', { name: comment.authorName }),
          placeOf(comment),
          open ? comment.text : t('resolved'),
        ];
        return (
          <Popover.Root key={group[0].comment.id} positioning={{ placement: 'bottom-start' }} lazyMount unmountOnExit>
            <Popover.Trigger
              className="comment-marker"
              data-resolved={open ? undefined : ''}
              aria-label={label.join(', ')}
              style={{ left, maxWidth: Math.min(right - left - 2, 200) }}
              onClick={() => player.seek(comment.startSeconds!)}
            >
              {open ? <MessageCircle size={12} /> : <Check size={12} />}
              {group.length > 1 && <b>{group.length}</b>}
              {open && <span>{comment.text}</span>}
            </Popover.Trigger>
            <Portal>
              <Popover.Positioner>
                <Popover.Content aria-label={t('comments')} maxHeight="sm" overflowY="auto" p="4">
                  <ProjectCommentList comments={group} />
                </Popover.Content>
              </Popover.Positioner>
            </Portal>
          </Popover.Root>
        );
      })}
    </div>
  );
}
