import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { midiFile, off, on, program } from '../audio/core/midi/testing/midi-files';
import { createLane } from '../audio/core/mixer/arrangement';
import { ffmpeg } from '../audio/testing/ffmpeg';
import { floatsOf, generateSong } from './support/audio';
import { test } from './support/editor';
import { expect } from './support/fixtures';
import { button, group, slider } from './support/locators';
import { awaitCompactCopy } from './support/projects';
import { connectSpeakers, RATE_HZ } from './support/speakers';

const NO_LIMITER = { master: { limiter: false, fxChain: [] } };
const effects = (...types) => types.map((type) => ({ id: type, type, enabled: true, settings: {} }));
const ramp = (id, from, to) =>
  createLane(id, [
    [0.5, from],
    [2.5, to],
  ]);
const toDb = (gain) => 20 * Math.log10(gain);
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const onsetOf = (samples, level = 1e-3) => samples.findIndex((sample) => Math.abs(sample) > level) >> 1;
const side = (samples, channel) => samples.filter((_, at) => at % 2 === channel);

function synthesize(name, expression, seconds, codec = 'pcm_f32le') {
  const file = test.info().outputPath(name);
  ffmpeg(['-f', 'lavfi', '-i', `aevalsrc='${expression}':d=${seconds}:s=${RATE_HZ}`, '-c:a', codec, file]);
  return { name, file, buffer: readFileSync(file) };
}

async function playLossless(page) {
  await expect(page.getByText('파형을 불러오는 중')).toHaveCount(0);
  await expect(page.getByText('원음', { exact: true })).toBeVisible();
  await button(page, '재생').click();
}

async function render(page) {
  await button(page, '렌더링').click();
  await page.getByText('노멀라이즈').click();
  await button(page, '렌더링 시작').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, '다운로드').click()]);
  return floatsOf(await download.path());
}

test("playback is the server's render", async ({ page, member, openProject }) => {
  const speakers = await connectSpeakers(page);
  const notes = [
    [0, program(4)],
    [100, on(60)],
    [100, on(36, 110, 9)],
    [900, on(67, 70)],
    [1500, off(60)],
    [2000, off(67)],
  ];
  const files = [
    generateSong('a.flac', { seconds: 3.2, amplitude: 0.9 }),
    generateSong('b.flac', { seconds: 2.5, color: 'brown', sampleRateHz: RATE_HZ }),
    { name: 'c.mid', buffer: midiFile([notes]) },
  ];
  const [a, b, c] = await Promise.all(files.map(member.upload));
  await openProject(
    [
      {
        audioId: a,
        volume: 2,
        pan: -0.4,
        trimStartSeconds: 0.3,
        fadeOutSeconds: 0.5,
        fxChain: effects('EQ', 'Compressor', 'Saturation'),
        outputId: 'group',
        sidechains: [{ id: 'Compressor', sourceId: 't2' }],
        automation: [ramp('volume', 1, 0.3), ramp('fx:EQ:bands.2.gain', -9, 9)],
      },
      {
        audioId: b,
        pan: 0.7,
        startSeconds: 0.617,
        fadeInSeconds: 0.2,
        fxChain: effects('StereoWidth', 'Limiter', 'Gate'),
        sends: [{ id: 'return', level: 0.7, preFader: true }],
        automation: [ramp('pan', -1, 1), ramp('send:return', 0, 2)],
      },
      { audioId: c, startSeconds: 0.25, fxChain: effects('Delay') },
      {
        clips: [
          { id: 'x', audioId: a, startSeconds: 1, trimEndSeconds: 1.5 },
          { id: 'y', audioId: b, startSeconds: 2.2, trimStartSeconds: 1, gainDb: -4 },
        ],
      },
      { id: 'group', kind: 'group', fxChain: effects('Limiter'), sends: [{ id: 'return', level: 0.3 }] },
      { id: 'return', kind: 'return', fxChain: effects('Reverb') },
    ],
    { master: { volume: 2, fxChain: effects('Compressor') } },
  );
  await playLossless(page);
  const played = await speakers.hear(4.1);
  const rendered = (await render(page)).subarray(0, 2 * 3.9 * RATE_HZ);
  const offset = 2 * (onsetOf(played, 0.01) - onsetOf(rendered, 0.01));
  const residualDb = toDb(peakOf(rendered.map((sample, at) => sample - played[offset + at])));
  console.log(`Playback less render: ${residualDb.toFixed(1)} dBFS at its peak`);
  expect(toDb(peakOf(rendered))).toBeGreaterThan(-12);
  expect(residualDb).toBeLessThan(-100);
});

test('the compressed copy is aligned to the sample across windows, and does not clip', async ({
  page,
  member,
  openProject,
}) => {
  const speakers = await connectSpeakers(page);
  // Sweeps, so that only one alignment fits.
  const loud = synthesize('loud.wav', '2*sin(2*PI*t*(200+300*t))|2*sin(2*PI*t*(3000-400*t))', 2.5);
  const audioId = await member.upload(loud);
  await awaitCompactCopy(member, audioId);
  await page.route('**/playback/**', () => {});
  // Counted, so that every window is there before the playback that is measured.
  const countDecodes = () => {
    const { close } = AudioDecoder.prototype;
    AudioDecoder.prototype.close = function () {
      self.decodedWindows = (self.decodedWindows ?? 0) + 1;
      close.call(this);
    };
  };
  await page.route('**/streamer.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${countDecodes})(); ${await response.text()}` });
  });
  await openProject([{ audioId, volume: 0.25 }], NO_LIMITER);
  const streamer = () => page.workers().find((worker) => worker.url().includes('streamer'));
  await expect.poll(() => streamer()?.evaluate(() => self.decodedWindows)).toBe(3);
  await expect(page.getByText('미리 듣기 음질')).toBeVisible();
  await button(page, '재생').click();
  const all = await speakers.hear(2.5);
  // Sound starts with a block of the audio thread, which says where frame 0 is without looking at the signal.
  const start = all.findIndex(Boolean) & ~255;
  const wanted = floatsOf(loud.file).map((sample) => sample / 4);
  const errorDb = (fromFrame, frames, lagFrames = 0) => {
    const part = wanted.subarray(2 * fromFrame, 2 * (fromFrame + frames));
    const energy = part.reduce(
      (sum, sample, at) => sum + (sample - all[start + 2 * (fromFrame + lagFrames) + at]) ** 2,
      0,
    );
    return toDb(Math.sqrt(energy / part.length) / (0.5 * Math.SQRT1_2));
  };
  const [early, aligned, late] = [-1, 0, 1].map((lag) => errorDb(4800, 2.3 * RATE_HZ, lag));
  const seams = [1, 2].map((second) => errorDb(second * RATE_HZ - 240, 480));
  console.log(
    `Compressed less source: ${[early, aligned, late, ...seams].map((db) => db.toFixed(1))} dB (a frame early, aligned, late; two seams)`,
  );
  expect(aligned).toBeLessThan(Math.min(-20, early - 8, late - 8));
  expect(seams[0]).toBeLessThan(-20);
  expect(seams[1]).toBeLessThan(-30);
  // Clipped at full scale before the gain, it would peak at 0.25.
  expect(peakOf(all.subarray(start + 9600, start + 4 * RATE_HZ))).toBeGreaterThan(0.48);
});

test('a click as WAV and as MP3 coincide, in playback and render', async ({ page, member, openProject }) => {
  const speakers = await connectSpeakers(page);
  const click = 'if(between(n,24000,24003),0.6,0)';
  const files = [synthesize('click.wav', click, 1), synthesize('click.mp3', click, 1, 'libmp3lame')];
  const [wav, mp3] = await Promise.all(files.map(member.upload));
  await openProject([
    { audioId: wav, pan: -1 },
    { audioId: mp3, pan: 1 },
  ]);
  await playLossless(page);
  for (const samples of [await speakers.hear(0.05), await render(page)]) {
    const [left, right] = [0, 1].map((channel) => side(samples, channel).findIndex((sample) => sample > 0.2));
    expect(left).toBeGreaterThan(0);
    expect(Math.abs(left - right)).toBeLessThan(RATE_HZ / 1000);
  }
});

test("the metronome clicks at the project's tempo", async ({ page, member, openProject }) => {
  const speakers = await connectSpeakers(page);
  await openProject([{ audioId: await member.upload(generateSong('a.flac', { seconds: 2 })), mute: true }], {
    bpm: 150,
  });
  await button(page, '메트로놈').click();
  await playLossless(page);
  await speakers.hear(0.05);
  const heard = await speakers.render(1.2);
  // The first click, which is inside the player's fade-in, has passed. A search starts half a beat after the last find.
  const nextClick = (frame) => frame + 0.2 * RATE_HZ + onsetOf(heard.subarray(2 * (frame + 0.2 * RATE_HZ)), 0.05);
  const second = nextClick(0);
  expect(nextClick(second) - second).toBe((60 / 150) * RATE_HZ);
});

test('a double Space, five seeks and a loop leave one voice, and stop leaves none', async ({
  page,
  member,
  openProject,
}) => {
  const { levelDb, hear } = await connectSpeakers(page);
  await openProject([
    {
      audioId: await member.upload(synthesize('tone.wav', '0.1*sin(2*PI*440*t)|0.1*sin(2*PI*440*t)', 40, 'pcm_s16le')),
    },
  ]);
  await expect(slider(page, '트랙 1 클립 위치')).toBeVisible();
  const expectOneVoice = () => expect.poll(() => levelDb({ isUnbroken: true })).toBeCloseTo(-23, 1);
  for (let press = 0; press < 2; press++) await page.keyboard.press('Space');
  await expect(button(page, '재생')).toBeVisible();
  await page.keyboard.press('Space');
  await expectOneVoice();

  const ruler = slider(page, '재생 위치');
  for (const x of [600, 100, 800, 300, 500]) await ruler.click({ position: { x, y: 20 } });
  await expect(page.getByRole('timer')).toHaveText(/^00:2\d/);
  await expectOneVoice();

  const { x, y, width } = await ruler.boundingBox();
  const pxPerSecond = (0.97 * width) / 40;
  await page.mouse.move(x + 2 * pxPerSecond, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 3 * pxPerSecond, y + 20);
  await page.mouse.up();
  await expect(slider(page, '반복 끝')).toHaveAttribute('aria-valuetext', '00:03.000');
  await button(page, '정지').click();
  await button(page, '재생').click();
  // From the start, and past the end of the loop, which runs from 2 s to 3 s.
  await hear(3.5);
  await expect(page.getByRole('timer')).toHaveText(/^00:02/);
  await hear(1);
  await expectOneVoice();
  await expect(page.getByRole('timer')).toHaveText(/^00:02/);

  await ruler.click({ position: { x: 500, y: 20 } });
  await hear(0.3);
  await expect(page.getByRole('timer')).toHaveText(/^00:02/);

  await button(page, '정지').click();
  await expect(page.getByRole('timer')).toHaveText('00:00.000');
  await expect.poll(levelDb).toBe(-Infinity);
});

test('a broken track is marked while the other plays, fails the render by name, and can be retried', async ({
  page,
  member,
  openProject,
  allowedErrors,
}) => {
  allowedErrors.push(/status of 500/);
  const { levelDb } = await connectSpeakers(page);
  const song = generateSong('song.flac', { seconds: 20 });
  const [good, lost] = await Promise.all([song, song].map(member.upload));
  const file = path.join(process.env.ULLIM_E2E_DIR, 'data/blobs/audio', lost, 'file');
  rmSync(file);
  await openProject([{ audioId: good }, { audioId: lost, name: '기타' }]);
  await expect(group(page, '기타').getByRole('alert')).toContainText('이 트랙을 불러오지 못했습니다');
  await button(page, '재생').click();
  await expect.poll(levelDb).toBeGreaterThan(-40);
  await button(page, '정지').click();

  await button(page, '렌더링').click();
  await button(page, '렌더링 시작').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText("'기타' 트랙");
  await page.keyboard.press('Escape');

  writeFileSync(file, song.buffer);
  await button(group(page, '기타'), '다시 시도').click();
  await button(group(page, '기타'), '솔로').click();
  await playLossless(page);
  await expect.poll(levelDb).toBeGreaterThan(-40);
});

test('loop takes land within 5 ms of what was heard, outlive a crash, and are picked by range', async ({
  page,
  context,
  member,
  openProject,
  allowedErrors,
}) => {
  allowedErrors.push(/ERR_FAILED/);
  const speakers = await connectSpeakers(page, 0.0873);
  const audioId = await member.upload(synthesize('click.wav', 'if(between(n,24000,24003),0.6,0)', 1));
  const id = await openProject([{ audioId }], {
    ...NO_LIMITER,
    bpm: 300,
    loop: { on: true, startSeconds: 0, endSeconds: 1 },
  });
  const playUntil = async (locator) => {
    while (!(await locator.isVisible())) await speakers.render(0.3);
  };
  await expect(page.getByText('원음', { exact: true })).toBeVisible();
  await button(page, '녹음 설정').click();
  await button(page, '지연 측정').click();
  await playUntil(page.getByText('지연 87.3 ms (측정값)'));
  const untouched = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  expect(await page.evaluate(() => window.askedOfMicrophone)).toMatchObject(untouched);
  await button(page, '완료').click();

  await button(page, '녹음').click();
  // Playback starts an unknown number of steps after the click, so the passes are counted by the playhead.
  for (let pass = 0; pass < 3; pass++) {
    for (const hasText of [/^00:00\.[0-3]/, /^00:00\.[5-9]/])
      await playUntil(page.getByRole('timer').filter({ hasText }));
  }
  await page.route('**/graphql', (route) =>
    route.request().headers()['apollo-require-preflight'] ? route.abort() : route.fallback(),
  );
  await button(page, '녹음').click();
  await expect(page.getByText('녹음은 이 브라우저에 보관 중')).toBeVisible();
  const url = page.url();
  await page.close();

  const reopened = await context.newPage();
  // The closed tab's claim on the take ends a moment after the tab.
  await reopened.goto('/healthz');
  await reopened.waitForFunction(
    async () => !(await navigator.locks.query()).held.some(({ name }) => name.startsWith('take:')),
  );
  await reopened.goto(url);
  await button(group(reopened, '녹음'), '트랙 펼치기').click();
  const { x, y, width } = await group(reopened, '테이크 1').locator('.take').boundingBox();
  await reopened.mouse.move(x + 0.25 * width, y + 10);
  await reopened.mouse.down();
  await reopened.mouse.move(x + 0.75 * width, y + 10, { steps: 2 });
  await reopened.mouse.up();
  await button(group(reopened, '트랙 1'), '음소거').click();
  const heard = await render(reopened);
  const { takes, clips } = (await member.call(`{ project(id: "${id}") { document } }`)).document.tracks[1];
  expect(takes.length).toBeGreaterThanOrEqual(3);
  expect(clips.at(-1).trimStartSeconds - takes[0].trimStartSeconds).toBeCloseTo(0.25, 1);
  const errorMs = (1000 * (onsetOf(heard.fill(0, 0, 0.4 * RATE_HZ), 0.2) - 24_000)) / RATE_HZ;
  console.log(`A take is placed ${errorMs.toFixed(2)} ms from what was heard`);
  expect(Math.abs(errorMs)).toBeLessThan(5);
});
