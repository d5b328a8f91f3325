// What each browser is asked to do. Sound is judged at the sound card, so nothing in the page is replaced.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { ffmpeg } from '../../audio/testing/ffmpeg';
import { peakOf, rmsDb } from '../../audio/testing/signals';
import { generateSong } from '../support/audio';
import { contentOf } from '../support/content';
import { type ApiUser, awaitCompactCopy, createProject } from '../support/projects';
import { type Desk, RATE_HZ } from './desk';
import type { Tab } from './drivers';
import type { Line } from './line';

interface Setting {
  tab: Tab;
  desk: Desk;
  line: Line;
  member: ApiUser;
  folder: string;
}

const PATIENCE = { timeout: 45_000 };
const SONG = generateSong('새벽.flac', { seconds: 40, amplitude: 0.1 });
const expectSound = (desk: Desk) =>
  expect(async () => expect(rmsDb((await desk.hear(1))[0])).toBeGreaterThan(-40)).toPass(PATIENCE);
const expectSilence = (desk: Desk) =>
  expect(async () => expect(peakOf((await desk.hear(0.5))[0])).toBe(0)).toPass(PATIENCE);

function saveAs(folder: string, name: string, args: string[], input?: Uint8Array): string {
  ffmpeg([...args, path.join(folder, name)], input);
  return path.join(folder, name);
}

/** How far the right side's loudest click lies after the left's, where clicks are half a second apart. */
function lagMs([left, right]: Float32Array[]): number {
  const reach = RATE_HZ / 5;
  const loudestIn = (samples: Float32Array) => samples.map(Math.abs).indexOf(peakOf(samples));
  const at = reach + loudestIn(left.subarray(reach, -reach));
  const near = right.subarray(at - reach, at + reach);
  expect(Math.min(Math.abs(left[at]), peakOf(near))).toBeGreaterThan(0.1);
  return (1000 * (loudestIn(near) - reach)) / RATE_HZ;
}

/** Plays the same clicks as WAV on the left and as MP3 on the right. */
async function alignment({ tab, desk, line, member, folder }: Setting, isCompressed: boolean): Promise<string> {
  const clicks = ['-f', 'lavfi', '-i', `aevalsrc='0.5*exp(-pow((mod(t,0.5)-0.25)*4000,2))':d=45:s=44100`];
  const [wav, mp3] = await Promise.all(
    ['clicks.wav', 'clicks.mp3'].map((name) =>
      member.upload({ name, buffer: readFileSync(saveAs(folder, name, clicks)) }),
    ),
  );
  await awaitCompactCopy(member, mp3);
  line.blocked = isCompressed ? `${mp3}/playback` : null;
  const tracks = [
    { audioId: wav, pan: -1 },
    { audioId: mp3, pan: 1 },
  ];
  await tab.open(`/daw/pro/${await createProject(member, tracks)}`, member.token);
  await tab.press('재생');
  await tab.see(isCompressed ? '미리 듣기 음질' : '원음');
  let lag: number;
  await expect(async () => void (lag = lagMs(await desk.hear(2)))).toPass(PATIENCE);
  expect(Math.abs(lag)).toBeLessThan(1);
  return `the MP3 lies ${lag.toFixed(2)} ms after the WAV`;
}

/** One may return a figure for the report. */
export const JOURNEYS: Record<string, (setting: Setting) => Promise<string | void>> = {
  async 'master a song, and play it'({ tab, desk, member, folder }) {
    await tab.open('/mastering/ai', member.token);
    await tab.press('장르로 고르기');
    await tab.type('내 곡', saveAs(folder, 'song.wav', ['-i', '-'], SONG.buffer));
    await tab.press('마스터링 시작');
    await tab.see('마스터링이 완료되었습니다');
    await expectSilence(desk);
    await tab.press('재생');
    await expectSound(desk);
    await tab.press('일시 정지');
    await expectSilence(desk);
  },

  'play a project': (setting) => alignment(setting, false),

  'play a project on a slow line': (setting) => alignment(setting, true),

  async 'play effects in the editor, and render'({ tab, desk, member }) {
    const fxChain = ['EQ', 'Compressor', 'Reverb'].map((type) => ({ id: type, type, enabled: true, settings: {} }));
    await tab.open(
      `/daw/pro/${await createProject(member, [{ audioId: await member.upload(SONG), fxChain }])}`,
      member.token,
    );
    await expectSilence(desk);
    await tab.press('재생');
    await expectSound(desk);
    await tab.press('렌더링');
    await tab.press('렌더링 시작');
    await tab.see('렌더링이 완료되었습니다');
  },

  async 'hear the transition between two songs'({ tab, desk, member, folder }) {
    await tab.open('/mastering/album', member.token);
    const files = ['one.mp3', 'two.flac'].map((name) => saveAs(folder, name, ['-i', '-', '-t', '8'], SONG.buffer));
    await tab.type('수록곡', files.join('\n'));
    await expectSilence(desk);
    await tab.press('1번과 2번 곡 사이 듣기');
    await expectSound(desk);
  },

  async 'listen to a link without an account, and comment'({ tab, desk, member }) {
    const input = { audioId: await member.upload(SONG), genre: 'pop', outputFormat: 'wav-44' };
    const jobId = await contentOf(member).finish('AiMastering', input);
    const { token } = await member.call(
      `mutation { createListeningLink(input: { jobIds: ["${jobId}"], includesOriginal: true }) { token } }`,
    );
    await tab.open(`/listen/${token}`);
    await expectSilence(desk);
    await tab.press('재생');
    await expectSound(desk);
    await tab.press('원본');
    await expectSound(desk);
    await tab.type('댓글 내용', 'More air');
    await tab.type('이름', 'Singer');
    await tab.press('남기기');
    await tab.see('답글');
    await member.call(
      `mutation { addListeningComment(token: "${token}", input: { name: "Me", text: "Will do" }) { id } }`,
    );
    await tab.see('Will do');
  },
};
