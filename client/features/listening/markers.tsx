import { Box, type BoxProps, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import type { Comment } from './use-listening';

const percent = (seconds: number, durationSeconds: number): string =>
  `${Math.min(100, (100 * seconds) / durationSeconds)}%`;

interface SpanProps extends Pick<BoxProps, 'insetY' | 'top' | 'height' | 'opacity'> {
  startSeconds: number;
  endSeconds: number;
  durationSeconds: number;
}

export function Span({
  startSeconds,
  endSeconds,
  durationSeconds,
  insetY,
  top,
  height,
  opacity,
}: SpanProps): ReactNode {
  const style = {
    left: percent(startSeconds, durationSeconds),
    width: percent(endSeconds - startSeconds, durationSeconds),
  };
  return <Box position="absolute" bg="plot.goal" borderRadius="xs" {...{ style, insetY, top, height, opacity }} />;
}

interface MarkersProps {
  comments: Comment[];
  durationSeconds: number;
  onPlay: (comment: Comment) => void;
}

/** Under the waveform: each open comment's author at its time, and its range. */
export function Markers({ comments, durationSeconds, onPlay }: MarkersProps): ReactNode {
  const t = useTexts(texts);
  const pinned = comments.filter(({ startSeconds, isResolved }) => startSeconds != null && !isResolved);
  return (
    <Box position="relative" height="7">
      {pinned.map(({ id, startSeconds, endSeconds }) =>
        endSeconds == null ? null : (
          <Span
            key={id}
            startSeconds={startSeconds!}
            {...{ endSeconds, durationSeconds }}
            top="3"
            height="1"
            opacity={0.7}
          />
        ),
      )}
      {pinned.map((comment) => (
        <chakra.button
          key={comment.id}
          position="absolute"
          boxSize="7"
          ms="-3.5"
          borderRadius="full"
          borderWidth="2px"
          borderColor="bg.panel"
          bg="orange.subtle"
          color="orange.fg"
          fontSize="xs"
          fontWeight="bold"
          cursor="pointer"
          focusVisibleRing="outside"
          style={{ left: percent(comment.startSeconds!, durationSeconds) }}
          title={`${comment.authorName}: ${comment.text}`}
          aria-label={`${t('commentBy', { name: comment.authorName })}, ${formatDuration(comment.startSeconds!)}`}
          onClick={() => onPlay(comment)}
        >
          {[...comment.authorName][0]}
        </chakra.button>
      ))}
    </Box>
  );
}
