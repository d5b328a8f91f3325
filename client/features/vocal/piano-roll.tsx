import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { isInKey } from '../../../audio/core/music/key';
import { clamp } from '../../../audio/core/statistics';
import { CONTOUR_STEPS_PER_SECOND, stepsIn } from '../../../audio/core/voice/contour';
import { type AimedNote, aimNotes } from '../../../audio/core/voice/corrections';
import { MAX_NOTE_EDITS, MOST_NOTE_MOVE, type NoteEdit, type TuningSettings } from '../../../audio/core/voice/settings';
import type { Controllable } from '../../audio/player';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { noteLabel } from './describe';
import { NoteBar } from './note-bar';
import { Backdrop, color, Keyboard, RULER_PX, WHITE_KEYS } from './roll-backdrop';
import { PX_PER_SECOND, PX_PER_STEP, rowsFor } from './roll-geometry';
import { texts } from './texts';
import type { TunedVoice } from './use-tuning';

const NOTE_COLORS = { auto: 'accent.solid', moved: 'plot.goal', left: 'plot.neutral' };

interface PianoRollProps {
  voice: TunedVoice;
  /** As it is now, which `voice` may be a moment behind. */
  tuning: TuningSettings;
  onEdit: (edits: NoteEdit[]) => void;
  player: Controllable;
  /** Where the take starts on the player's clock. */
  offsetSeconds?: number;
}

/** The sung and the tuned pitch over a keyboard. A note can be dragged to another key, or left as it was sung. */
export function PianoRoll({ voice, tuning, onEdit, player, offsetSeconds = 0 }: PianoRollProps): ReactNode {
  const t = useTexts(texts);
  const rows = useMemo(() => rowsFor(voice.melody.pitches), [voice.melody]);
  const notes = aimNotes(voice.notes, tuning);
  const [chosenIndex, choose] = useState<number>();
  const chosen = chosenIndex === undefined ? undefined : notes[chosenIndex];
  const [scroller, playhead] = [useRef<HTMLDivElement>(null), useRef<SVGPathElement>(null)];
  const drag = useRef<{ y: number; target: number }>(null);
  const firstPx = (notes[0]?.start ?? 0) * PX_PER_STEP;

  useEffect(() => void scroller.current?.scrollTo({ left: firstPx - PX_PER_SECOND / 2 }), [scroller, firstPx]);
  useEffect(() => {
    let shownSeconds = 0;
    return player.subscribe(() => {
      const { positionSeconds } = player.state;
      if (positionSeconds === shownSeconds || !scroller.current) return;
      shownSeconds = positionSeconds;
      const x = (positionSeconds - offsetSeconds) * PX_PER_SECOND;
      playhead.current!.setAttribute('transform', `translate(${x})`);
      const { scrollLeft, clientWidth } = scroller.current;
      if (!drag.current && (x < scrollLeft || x > scrollLeft + 0.9 * clientWidth))
        scroller.current.scrollLeft = x - 0.1 * clientWidth;
    });
  }, [player, offsetSeconds, scroller, playhead]);
  if (!notes.length) return <Text fontSize="sm" color="fg.muted" children={t('noNotes')} />;

  /** Undefined hands the note back to the tuner. */
  function edit({ start, end, pitch: sung }: AimedNote, pitch: number | null | undefined): void {
    const others = (tuning.edits ?? []).filter(({ seconds }) => stepsIn(seconds) < start || stepsIn(seconds) >= end);
    const seconds = Math.floor((start + end) / 2) / CONTOUR_STEPS_PER_SECOND;
    if (pitch === undefined) return onEdit(others);
    const allowed = pitch && clamp(pitch, Math.round(sung) - MOST_NOTE_MOVE, Math.round(sung) + MOST_NOTE_MOVE);
    onEdit([...others, { seconds, pitch: allowed }].slice(-MAX_NOTE_EDITS));
  }
  function pressKey(event: KeyboardEvent<SVGElement>, index: number): void {
    const note = notes[index];
    const neighbour = (side: 'previousElementSibling' | 'nextElementSibling') => () =>
      (event.currentTarget[side] as SVGElement | null)?.focus();
    const action = {
      ArrowUp: () => edit(note, note.target + 1),
      ArrowDown: () => edit(note, note.target - 1),
      ArrowLeft: neighbour('previousElementSibling'),
      ArrowRight: neighbour('nextElementSibling'),
      Enter: () => edit(note, note.state === 'left' ? undefined : null),
      Delete: () => edit(note, undefined),
    }[event.code];
    if (!action) return;
    event.preventDefault();
    action();
  }
  function dragTo({ clientY }: PointerEvent, note: AimedNote): void {
    const target = drag.current && drag.current.target + Math.round((drag.current.y - clientY) / rows.rowPx);
    if (target && target !== note.target) edit(note, target);
  }
  const seek = ({ currentTarget, target, clientX }: MouseEvent): void => {
    const seconds = (clientX - currentTarget.getBoundingClientRect().left) / PX_PER_SECOND + offsetSeconds;
    if (target === currentTarget) player.seek(Math.max(0, seconds));
  };

  const stripes = rows.pitches
    .map((pitch, row) => {
      const isUsed = isInKey(tuning.key ?? WHITE_KEYS, pitch);
      return `${color(isUsed ? 'bg.panel' : 'bg.muted')} ${row * rows.rowPx}px ${(row + 1) * rows.rowPx}px`;
    })
    .join();
  return (
    <Stack gap="3">
      <Flex borderWidth="1px" borderRadius="l2" overflow="hidden" bg="bg.subtle">
        <Keyboard rows={rows} />
        <Box ref={scroller} flex="1" minWidth="0" overflowX="auto" css={{ '& g:focus': { outline: 'none' } }}>
          <svg
            role="group"
            aria-label={t('roll')}
            onClick={seek}
            style={{
              width: voice.durationSeconds * PX_PER_SECOND,
              minWidth: '100%',
              maxWidth: 'none',
              height: rows.heightPx + RULER_PX,
              userSelect: 'none',
              background: `linear-gradient(${stripes}, transparent 0)`,
            }}
          >
            <g>
              {notes.map((note, index) => (
                <g
                  key={note.start}
                  role="slider"
                  tabIndex={index === (chosenIndex ?? 0) ? 0 : -1}
                  aria-orientation="vertical"
                  aria-label={t('noteAt', {
                    note: noteLabel(Math.round(note.pitch)),
                    time: formatDuration(Math.max(0, note.start / CONTOUR_STEPS_PER_SECOND + offsetSeconds)),
                  })}
                  aria-valuemin={0}
                  aria-valuemax={127}
                  aria-valuenow={note.target}
                  aria-valuetext={note.state === 'left' ? t('leave') : noteLabel(note.target)}
                  style={{ cursor: 'ns-resize' }}
                  transform={`translate(${note.start * PX_PER_STEP} ${rows.yOf(note.target)})`}
                  onFocus={() => choose(index)}
                  onKeyDown={(event) => pressKey(event, index)}
                  onPointerDown={(event) => {
                    event.currentTarget.setPointerCapture(event.pointerId);
                    drag.current = { y: event.clientY, target: note.target };
                    choose(index);
                  }}
                  onPointerMove={(event) => dragTo(event, note)}
                  onLostPointerCapture={() => (drag.current = null)}
                >
                  <rect
                    y={-rows.rowPx}
                    height={2 * rows.rowPx}
                    width={(note.end - note.start) * PX_PER_STEP}
                    fill="transparent"
                    style={{ touchAction: 'pan-x' }}
                  />
                  <rect
                    y={1 - rows.rowPx / 2}
                    height={rows.rowPx - 2}
                    width={(note.end - note.start) * PX_PER_STEP - 1}
                    rx={3}
                    pointerEvents="none"
                    fill={color(NOTE_COLORS[note.state])}
                    fillOpacity={note.state === 'auto' ? 0.2 : 0.4}
                    stroke={index === chosenIndex ? color('fg') : 'none'}
                    strokeWidth={1.5}
                  />
                </g>
              ))}
            </g>
            <Backdrop voice={voice} rows={rows} offsetSeconds={offsetSeconds} />
            <path
              ref={playhead}
              d={`M0 0V${rows.heightPx + RULER_PX}`}
              transform="translate(-9)"
              stroke={color('fg')}
              strokeWidth={1.5}
            />
          </svg>
        </Box>
      </Flex>
      <NoteBar chosen={chosen} referenceCents={tuning.referenceCents ?? 0} onEdit={edit} />
    </Stack>
  );
}
