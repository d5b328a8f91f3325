import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const MOMENTS = 44;
const POINTS = 120;
const HARMONICS = [
  { number: 1, amplitude: 112, phase: 0 },
  { number: 2, amplitude: 46, phase: 1.1 },
  { number: 3, amplitude: 34, phase: 0.5 },
  { number: 5, amplitude: 9, phase: 2 },
];

function stringAt(moment: number): string {
  const angle = (2 * Math.PI * moment) / MOMENTS;
  const points = Array.from({ length: POINTS + 1 }, (_, point) => {
    const along = point / POINTS;
    const swing = HARMONICS.reduce(
      (sum, { number, amplitude, phase }) =>
        sum + amplitude * Math.sin(number * Math.PI * along) * Math.cos(number * angle + phase),
      0,
    );
    return `${(600 * along).toFixed(1)} ${(swing * Math.sin(Math.PI * along)).toFixed(1)}`;
  });
  return `M${points.join('L')}`;
}

/** A ringing string, drawn at each moment of one cycle. */
export function Resonance(): ReactNode {
  return (
    <chakra.svg viewBox="0 -190 600 380" width="full" color="accent.solid" aria-hidden>
      {Array.from({ length: MOMENTS }, (_, moment) => (
        <path
          key={moment}
          d={stringAt(moment)}
          fill="none"
          stroke="currentColor"
          strokeWidth={moment === 0 ? 2 : 0.9}
          opacity={moment === 0 ? 1 : 0.55 - (0.42 * moment) / MOMENTS}
        />
      ))}
    </chakra.svg>
  );
}
