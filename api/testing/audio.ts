import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ffmpeg } from '../../audio/testing/ffmpeg.js';

function withFile(name, use) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'ullim-audio-'));
  try {
    return use(path.join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The bytes of a file that ffmpeg makes from a filter graph. */
export function generate(graph, extension = 'wav', outputOptions = []) {
  return withFile(`audio.${extension}`, (file) => {
    ffmpeg(['-v', 'error', '-f', 'lavfi', '-i', graph, ...outputOptions, file]);
    return readFileSync(file);
  });
}

export function noise({ seconds = 6, color = 'pink', amplitude = 0.2, extension = 'wav' } = {}) {
  const side = (seed) => `anoisesrc=d=${seconds}:c=${color}:a=${amplitude}:r=44100:seed=${seed}`;
  return generate(`${side(1)}[l];${side(2)}[r];[l][r]amerge,pan=stereo|c0=0.7*c0+0.3*c1|c1=0.3*c0+0.7*c1`, extension);
}

export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** ffmpeg's own reading of a file's path or bytes, as a check that shares no code with ours. */
export function measure(file) {
  if (typeof file !== 'string') return withFile('audio', (saved) => (writeFileSync(saved, file), measure(saved)));
  const filters = 'astats=measure_perchannel=none,ebur128=peak=true:framelog=verbose';
  const log = ffmpeg(['-i', file, '-af', filters, '-f', 'null', '-']).stderr.toString();
  const figure = (pattern) => parseFloat(log.match(pattern)[1]);
  return {
    codec: log.match(/Audio: (\w+)/)[1],
    sampleRateHz: figure(/(\d+) Hz/),
    frames: figure(/Number of samples: (\d+)/),
    integratedLufs: figure(/ I: +(\S+) LUFS/),
    truePeakDbtp: figure(/ Peak: +(\S+) dBFS/),
  };
}
