// The end of one song and the start of the next, put together in the browser.
import { fadeGain, type SongCut } from '../../../audio/core/album/album';
import { dbToGain } from '../../../audio/core/decibels';
import { apollo } from '../../api/apollo';
import { CodedError } from '../../api/read-error';
import { PLAYBACK_RATE_HZ } from '../../audio/pcm';
import { graphql } from '../../generated';
import { decodeLocally, type LocalAudio, toLocalAudio } from '../preset-hub/local-audio';

const TRANSITION_SOURCE = graphql(`
  query TransitionSource($id: ID!) {
    audio(id: $id) {
      sampleRate
      durationSeconds
      integratedLufs
      at44: playbackUrl(sampleRate: 44100)
      at48: playbackUrl(sampleRate: 48000)
    }
  }
`);

export interface TransitionSide extends SongCut {
  audioId: string;
  /** Where it will land, against the other. Left out, it plays as it is. */
  offsetLu?: number;
  /** At the end that meets the other song. */
  silentSeconds: number;
}

const HEARD_SECONDS = 4;
const MOST_SECONDS = 14;
const FRAME_BYTES = 8;
const CD_RATE_HZ = 44_100;

async function fetchFloats(url: string, fromFrame: number, toFrame: number): Promise<Float32Array<ArrayBuffer>> {
  const response = await fetch(url, {
    headers: { range: `bytes=${fromFrame * FRAME_BYTES}-${toFrame * FRAME_BYTES - 1}` },
  });
  if (!response.ok) throw new CodedError('PLAYBACK_FAILED');
  return new Float32Array(await response.arrayBuffer());
}

function floatWav(parts: Float32Array<ArrayBuffer>[], sampleRateHz: number): File {
  const bytes = parts.reduce((total, { byteLength }) => total + byteLength, 0);
  const [FLOAT_STEREO, BITS_AND_FRAME] = [3 | (2 << 16), FRAME_BYTES | (32 << 16)];
  const format = Uint32Array.of(16, FLOAT_STEREO, sampleRateHz, sampleRateHz * FRAME_BYTES, BITS_AND_FRAME);
  return new File(
    ['RIFF', Uint32Array.of(36 + bytes), 'WAVEfmt ', format, 'data', Uint32Array.of(bytes), ...parts],
    '',
  );
}

export async function loadTransition(before: TransitionSide, after: TransitionSide): Promise<LocalAudio> {
  const audios = await Promise.all(
    [before, after].map(
      async ({ audioId: id }) =>
        (await apollo.query({ query: TRANSITION_SOURCE, variables: { id }, fetchPolicy: 'no-cache' })).data!.audio,
    ),
  );
  // They are joined before they are resampled, or a gapless join would click.
  const rateHz = audios.every(({ sampleRate }) => sampleRate === CD_RATE_HZ) ? CD_RATE_HZ : PLAYBACK_RATE_HZ;
  const wantedDb = [before, after].map(({ offsetLu }, side) =>
    offsetLu === undefined ? 0 : offsetLu - (audios[side].integratedLufs ?? 0),
  );
  const [ending, opening] = await Promise.all(
    [before, after].map(async (song, side) => {
      const { durationSeconds, at44, at48 } = audios[side];
      const [first, end] = [song.startSeconds, song.endSeconds ?? Infinity].map((seconds) =>
        Math.round(Math.min(seconds, durationSeconds) * rateHz),
      );
      const fadeSeconds = side ? song.fadeInSeconds : song.fadeOutSeconds;
      const frames = Math.min(
        end - first,
        Math.round(rateHz * Math.min(MOST_SECONDS, HEARD_SECONDS + Math.max(fadeSeconds, song.silentSeconds))),
      );
      const from = side ? first : end - frames;
      const samples = await fetchFloats(rateHz === CD_RATE_HZ ? at44 : at48, from, from + frames);
      // Nothing is turned up, so nothing clips.
      const gain = dbToGain(wantedDb[side] - Math.max(...wantedDb));
      const edgeSeconds = (at: number): number => (side ? at : samples.length - at) / (2 * rateHz);
      return samples.map((sample, at) => sample * gain * (fadeSeconds ? fadeGain(edgeSeconds(at) / fadeSeconds) : 1));
    }),
  );
  const gap = new Float32Array(2 * Math.round(before.gapSeconds * rateHz));
  return toLocalAudio(await decodeLocally(floatWav([ending, gap, opening], rateHz)));
}
