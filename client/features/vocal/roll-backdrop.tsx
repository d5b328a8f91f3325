// The parts of the piano roll that cannot be edited: its keys, ruler and pitch curves.
import { Box, Flex } from '@chakra-ui/react';
import { memo, type ReactNode, useMemo } from 'react';
import { isInKey } from '../../../audio/core/music/key';
import { formatDuration } from '../../i18n/format';
import { noteLabel } from './describe';
import { curveOf, PX_PER_SECOND, type RollRows } from './roll-geometry';
import type { TunedVoice } from './use-tuning';

export const WHITE_KEYS = { tonic: 0, mode: 'major' } as const;
const LABEL_EVERY_SECONDS = 2;
export const RULER_PX = 20;
export const color = (token: string): string => `var(--chakra-colors-${token.replace('.', '-')})`;

export const Backdrop = memo(function Backdrop({
  voice,
  rows,
  offsetSeconds,
}: {
  voice: TunedVoice;
  rows: RollRows;
  offsetSeconds: number;
}) {
  const { melody, shifts, durationSeconds } = voice;
  const sung = useMemo(() => curveOf(melody.pitches, rows), [melody, rows]);
  const tuned = useMemo(() => curveOf(melody.pitches, rows, shifts), [melody, rows, shifts]);
  const first = Math.max(0, Math.ceil(offsetSeconds / LABEL_EVERY_SECONDS));
  const count = Math.max(0, Math.ceil((offsetSeconds + durationSeconds) / LABEL_EVERY_SECONDS) - first);
  return (
    <g fill="none" pointerEvents="none">
      {Array.from({ length: count }, (_, index) => (first + index) * LABEL_EVERY_SECONDS).map((seconds) => (
        <g key={seconds} transform={`translate(${(seconds - offsetSeconds) * PX_PER_SECOND})`}>
          <path d={`M0 0V${rows.heightPx + RULER_PX}`} stroke={color('border')} />
          <text x={4} y={rows.heightPx + 14} style={{ fontSize: 11 }} fill={color('fg.subtle')}>
            {formatDuration(seconds)}
          </text>
        </g>
      ))}
      <path d={sung} stroke={color('plot.neutral')} />
      <path d={tuned} stroke={color('accent.solid')} strokeWidth={1.75} strokeLinejoin="round" />
    </g>
  );
});

export function Keyboard({ rows }: { rows: RollRows }): ReactNode {
  return (
    <Box aria-hidden width="9" flex="none" borderEndWidth="1px" fontSize="2xs" color="fg.muted">
      {rows.pitches.map((pitch) => (
        <Flex
          key={pitch}
          align="center"
          justify="end"
          pe="1.5"
          style={{ height: rows.rowPx }}
          bg={isInKey(WHITE_KEYS, pitch) ? 'bg.panel' : 'bg.emphasized'}
        >
          {isInKey(WHITE_KEYS, pitch) && noteLabel(pitch)}
        </Flex>
      ))}
    </Box>
  );
}
