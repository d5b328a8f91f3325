import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck, FADE_FRAMES } from './deck';
import { matchedGains } from './matched-gains';
import { WINDOW_FRAMES } from './pcm';

const FRAMES = 2 * WINDOW_FRAMES;
const STEP = 0.01;
const tone = (frame) => Math.fround(Math.sin(frame * STEP));

function windowOfTone(index, level) {
  return Float32Array.from({ length: 2 * WINDOW_FRAMES }, (_, sample) => {
    return (sample % 2 ? -level : level) * tone(index * WINDOW_FRAMES + (sample >> 1));
  });
}

const LEVELS = [0.25, 1];
const WINDOWS = LEVELS.map((level) => [0, 1].map((index) => windowOfTone(index, level)));

function playingDeck(gains) {
  const deck = new Deck([FRAMES, FRAMES]);
  WINDOWS.forEach((windows, source) => windows.forEach((samples, index) => deck.put(source, index, samples)));
  deck.setGains(gains);
  deck.isPlaying = true;
  return deck;
}

function render(deck, frames) {
  const [left, right] = [new Float32Array(frames), new Float32Array(frames)];
  deck.render(left, right);
  return { left, right };
}

const largestStep = (samples) =>
  samples.reduce((most, value, i) => Math.max(most, Math.abs(value - (samples[i - 1] ?? 0))), 0);
/** A full-scale tone's own slope, plus that of a fade and a gain ramp at once. */
const NO_CLICK = STEP + 2 / FADE_FRAMES;

describe('Deck', () => {
  test('plays a source sample for sample across windows, then ends', () => {
    const deck = playingDeck([0, 1]);
    const { left, right } = render(deck, FRAMES + FADE_FRAMES);
    const isWrong = (_, frame) =>
      frame >= FADE_FRAMES && (left[frame] !== tone(frame) || right[frame] !== -tone(frame));
    expect(left.subarray(0, FRAMES).findIndex(isWrong)).toBe(-1);
    expect(deck.hasEnded).toBe(true);
  });

  test('a switch at matched loudness between two levels of one song changes nothing', () => {
    const [quiet, loud] = matchedGains(LEVELS.map((level) => 20 * Math.log10(level) - 9));
    const deck = playingDeck([quiet, 0]);
    render(deck, 1000);
    deck.setGains([0, loud]);
    const errors = render(deck, 2000).left.map((value, offset) => Math.abs(value - 0.25 * tone(1000 + offset)));
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  });

  test('fades out before a missing window, waits, and skips nothing', () => {
    const deck = playingDeck([0, 1]);
    deck.drop(1, 1);
    expect(largestStep(render(deck, WINDOW_FRAMES + 5000).left)).toBeLessThan(NO_CLICK);
    expect(deck.isWaiting).toBe(true);
    const { frame } = deck;
    expect(frame).toBeLessThanOrEqual(WINDOW_FRAMES);
    deck.put(1, 1, WINDOWS[1][1]);
    expect(render(deck, 1000).left[999]).toBe(tone(frame + 999));
  });

  test('waits for a source only once it is to be heard', () => {
    const deck = playingDeck([0, 1]);
    deck.drop(0, 0);
    const before = render(deck, 1000).left;
    expect(before[999]).toBe(tone(999));
    deck.setGains([1, 0]);
    expect(largestStep([...before, ...render(deck, 2000).left])).toBeLessThan(NO_CLICK);
    expect(deck.isWaiting).toBe(true);
  });

  test('no order of play, pause, seek and switch clicks', () => {
    const move = fc.record({
      isPlaying: fc.boolean(),
      heard: fc.nat(1),
      seekFrame: fc.option(fc.nat(FRAMES - 30_000)),
      frames: fc.integer({ min: 1, max: 2000 }),
    });
    const property = fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const deck = playingDeck([0, 1]);
      const output = moves.flatMap(({ isPlaying, heard, seekFrame, frames }) => {
        deck.isPlaying = isPlaying;
        deck.setGains([1 - heard, heard]);
        if (seekFrame !== null) deck.seek(seekFrame);
        return [...render(deck, frames).left];
      });
      expect(largestStep(output)).toBeLessThan(NO_CLICK);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
