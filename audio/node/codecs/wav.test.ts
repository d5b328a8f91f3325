import { expect, test } from 'vitest';
import { isUntaggedWav, stereoWavHeader } from './wav.js';

function chunk(id, body) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(id), size, Buffer.from(body), Buffer.alloc(body.length % 2)]);
}
const info = (...items) => chunk('LIST', Buffer.concat([Buffer.from('INFO'), ...items]));
const [program, title, id3] = [chunk('ISFT', 'Mixer 1.0'), chunk('INAM', 'Spring'), chunk('id3 ', 'ID3')];
const samples = chunk('data', Buffer.alloc(400));

test.each([
  ['samples alone', [samples], true],
  ["the program's name", [info(program), samples], true],
  ['a title after that name', [info(program, title), samples], false],
  ['a title before it', [info(title, program), samples], false],
  ['an ID3 tag before the samples', [id3, samples], false],
  ['an ID3 tag after them', [samples, id3], false],
  ['no samples', [info(program)], false],
])('a WAV with %s is known to be untagged, or not', (_, chunks, isUntagged) => {
  const file = Buffer.concat([stereoWavHeader(44_100, 16, 0).subarray(0, 36), ...chunks]);
  expect(isUntaggedWav(file, file.length)).toBe(isUntagged);
});
