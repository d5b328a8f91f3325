import { readdirSync, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { gainToDb } from '../../core/decibels.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import { ffmpeg, leftOf, measure, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { chunksOf, minus, rmsDb, song } from '../../testing/signals.js';
import { probeTags } from '../../testing/tags.js';
import { encodeInHalves } from '../codecs/encode-in-halves.js';
import { withMp3File } from '../codecs/mp3-file.js';
import { loadKernels } from '../kernels.js';
import { openTagged } from '../release/envelope.js';
import { dipPeaks, measureMp3 } from './mp3-peaks.js';

const inFolder = scratchFolder();
const kernels = loadKernels();
const mix = song({ seconds: 10.123, brightness: 0.01 });
const frames = mix[0].length;
const MP3 = OUTPUT_FORMATS['mp3-320'];

/** The same from one run of ffmpeg, which is what the halves must pass for. */
const encodeWhole = (name, audio, kbps = 320) =>
  save(inFolder(name), audio, 44_100, `-b:a ${kbps}k -id3v2_version 0 -f mp3`);

/** The coding noise in each 13 ms. */
function noiseDb(decoded) {
  const noise = minus(decoded, mix[0]);
  return Array.from({ length: Math.floor(frames / 576) }, (_, at) => rmsDb(noise.subarray(576 * at, 576 * (at + 1))));
}

describe('an MP3 encoded in halves', () => {
  // At the lower rate, a frame borrows from two before it.
  test.each([320, 128])('has no seam at %i kbit/s', async (bitrateKbps) => {
    const path = inFolder(`halves-${bitrateKbps}`);
    await encodeInHalves(kernels, chunksOf(kernels, mix), { ...MP3, bitrateKbps }, path, { frames });
    const wholePath = encodeWhole(`whole-${bitrateKbps}`, mix, bitrateKbps);
    const [halves, whole] = [leftOf(path), leftOf(wholePath)];
    expect(halves).toHaveLength(frames);

    // Up to the join it is the one encoder's file, and from there on another's.
    const joinShare = halves.findIndex((sample, at) => sample !== whole[at]) / frames;
    expect(joinShare).toBeGreaterThan(0.5);
    expect(joinShare).toBeLessThan(0.7);
    const wholeNoiseDb = noiseDb(whole);
    const risesDb = noiseDb(halves).map((levelDb, at) => levelDb - wholeNoiseDb[at]);
    const join = Math.floor((joinShare * frames) / 576);
    expect(Math.max(...risesDb.slice(join - 2, join + 8))).toBeLessThan(2);
    expect(Math.abs(rmsDb(minus(halves, mix[0])) - rmsDb(minus(whole, mix[0])))).toBeLessThan(0.1);
    expect(ffmpeg(['-v', 'warning', '-i', path, '-f', 'null', '-']).stderr.toString()).toBe('');

    // The Info frame, but for its seek table and checksums.
    const [bytes, wholeBytes] = [readFileSync(path), readFileSync(wholePath)];
    expect(bytes).toHaveLength(wholeBytes.length);
    expect(bytes.subarray(0, 52)).toEqual(wholeBytes.subarray(0, 52));
    expect(bytes.subarray(152, 188)).toEqual(wholeBytes.subarray(152, 188));
    for (let at = 52; at < 152; at++) expect(Math.abs(bytes[at] - wholeBytes[at])).toBeLessThanOrEqual(2);
    await withMp3File(wholePath, (file) => file.updateInfo());
    expect(readFileSync(wholePath).equals(wholeBytes)).toBe(true);

    const tagged = await buffer((await openTagged(path, { title: '봄날' }, null)).read());
    expect(probeTags(tagged).title).toBe('봄날');
    expect(tagged.subarray(-bytes.length).equals(bytes)).toBe(true);
  });

  test('leaves no scratch file when its source fails after the first encoder began', async () => {
    function* failing() {
      yield* chunksOf(kernels, mix);
      throw new Error('broken source');
    }
    await expect(encodeInHalves(kernels, failing(), MP3, inFolder('failed'), { frames })).rejects.toThrow('broken');
    expect(readdirSync(inFolder()).filter((name) => name.endsWith('.part'))).toEqual([]);
  });
});

describe("an MP3's peaks", () => {
  const withClicks = (places) =>
    mix.map((side) => side.map((sample, at) => (places.some((place) => Math.abs(at - place) < 4) ? 0.95 : sample)));

  test.each([
    [
      'in the middle of a slot, and on either side of the line between two',
      [100 * 576, 301 * 576 + 280, 500 * 576 + 296],
    ],
    ["on the song's first hit", [150, 4 * 576]],
  ])('%s are turned down in the file, and all else stays to the sample', async (_, places) => {
    const path = encodeWhole(`clicks-${places[0]}`, withClicks(places));
    const before = measure(path);
    const ceilingDbtp = before.truePeakDbtp - 1;
    const dipped = await dipPeaks(kernels, path, await measureMp3(kernels, path, {}), ceilingDbtp);
    const after = measure(path);
    expect(after.truePeakDbtp).toBeLessThanOrEqual(ceilingDbtp);
    const again = await measureMp3(kernels, path, {});
    expect(dipped.profile.analysis.truePeakDbtp).toBeCloseTo(again.profile.analysis.truePeakDbtp!, 3);
    dipped.slotPeaks.forEach((peak, slot) => expect(peak).toBeCloseTo(again.slotPeaks[slot], 3));
    expect(dipped.profile.analysis.integratedLufs! - again.profile.analysis.integratedLufs!).toBeLessThan(0.03);
    for (const side of [0, 1]) {
      const [was, is] = [before.audio[side], after.audio[side]];
      for (const place of places) expect(gainToDb(is[place] / was[place])).toBeCloseTo(-1.5, 0);
      const isFar = (at) => places.every((place) => Math.abs(at - place) > 3 * 576);
      expect(is.findIndex((sample, at) => sample !== was[at] && isFar(at))).toBe(-1);
    }
  });

  test('are reported as they are where too many pass', async () => {
    const path = encodeWhole(
      'dense',
      mix.map((side) => side.subarray(0, 44_100)),
    );
    const [bytes, measured] = [readFileSync(path), await measureMp3(kernels, path, {})];
    const { profile } = await dipPeaks(kernels, path, measured, -20);
    expect(profile.analysis.truePeakDbtp).toBeCloseTo(measured.profile.analysis.truePeakDbtp!, 3);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});
