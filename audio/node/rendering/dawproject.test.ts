import { writeFileSync } from 'node:fs';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { openArchive } from '../../core/dawproject/archive.js';
import { exportLosses } from '../../core/dawproject/losses.js';
import { withSources } from '../../core/dawproject/read-project.js';
import { createChainItem, createEqBand, EFFECT_TYPES } from '../../core/effects/parameters.js';
import { db, difference, fx, noise, peak } from '../../core/effects/testing/rig.js';
import { parseMidiSong } from '../../core/midi/parse.js';
import { midiFile, off, on, program } from '../../core/midi/testing/midi-files.js';
import { createArrangement, createBus, createClip, createLane } from '../../core/mixer/arrangement.js';
import { RENDER_FORMATS } from '../../core/mixer/render-formats.js';
import { arrangementSchema } from '../../core/mixer/schema.js';
import { rate, track } from '../../core/mixer/testing/playback.js';
import { measure, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { exportDawproject } from './export-dawproject.js';
import { renderDawproject } from './render-dawproject.js';
import { renderProject } from './render-project.js';

const at = scratchFolder();
const ramp = (id, from, to) =>
  createLane(id, [
    [0.2, from],
    [0.9, to],
  ]);

test('an export, imported again, renders the same', async () => {
  const midi = midiFile([
    [
      [0, program(40)],
      [0, on(60)],
      [100, on(38, 100, 9)],
      [700, off(60)],
    ],
  ]);
  const song = parseMidiSong(midi);
  writeFileSync(at('m'), midi);
  writeFileSync(at('notes'), JSON.stringify(song));
  const files = {
    a: {
      path: save(at('a.flac'), [noise(rate, 0.2), noise(rate, 0.2, 2)], rate),
      name: '보컬 <&>'.normalize('NFD'),
      durationSeconds: 1,
      kind: 'audio',
    },
    b: { path: save(at('b.wav'), [noise(44_100, 0.2, 3)], 44_100), name: 'a/b', durationSeconds: 1, kind: 'audio' },
    m: { path: at('m'), notesPath: at('notes'), name: 'm', durationSeconds: song.durationSeconds, kind: 'midi' },
  };
  const eq = fx('EQ', {
    outputGain: -2,
    bands: [createEqBand({ type: 'highpass', freq: 90 }), createEqBand({ gain: 4, q: 2 })],
  });
  const clips = [
    createClip({
      id: 'x',
      audioId: 'a',
      startSeconds: 0.015,
      trimStartSeconds: 0.105,
      trimEndSeconds: 0.205,
      fadeInSeconds: 0.1,
    }),
    createClip({ id: 'y', audioId: 'b', startSeconds: 0.5, gainDb: -4.5, fadeOutSeconds: 0.3 }),
  ];
  const arrangement = createArrangement(
    [
      track('a', {
        clips,
        name: '"리드" & <코러스>',
        volume: 0.7,
        outputId: 'g',
        fxChain: [eq, fx('Compressor', { ratio: 3.3, knee: 7, makeupGain: 2 }), fx('Gate', { hold: 80 })],
        sidechains: [{ id: 'Compressor', sourceId: 'm' }],
        sends: [{ id: 'r', level: 0.4, preFader: true }],
        automation: [
          ramp('volume', 3, 0.2),
          ramp('pan', -1, 0.5),
          ramp('send:r', 0, 2),
          ramp('fx:EQ:bands.1.freq', 200, 5000),
          ramp('fx:Compressor:ratio', 2, 9),
        ],
      }),
      track('m', { pan: -0.3, trimStartSeconds: 0.05, fxChain: [{ ...fx('Delay'), enabled: false }] }),
      track('b', { mute: true }),
      createBus('group', { id: 'g', fxChain: [fx('Limiter', { threshold: -12, ceiling: -6 })] }),
      createBus('return', {
        id: 'r',
        fxChain: EFFECT_TYPES.map((type) =>
          createChainItem(type, type, { Reverb: { decay: 0.2, type: 'plate' }, Delay: { time: 20 } }[type]),
        ).slice(0, 16),
      }),
    ],
    { volume: 1.8, fxChain: [fx('Saturation')], automation: [ramp('volume', 1, 0.5)] },
  );
  const markers = [{ id: 'k', seconds: 0.5, name: '후렴' }];
  const document = { ...arrangement, markers, title: '한강', bpm: 128.5, musicKey: 'C major', timeSignature: '6/8' };
  await exportDawproject({ document, files, outputPath: at('p.dawproject') });
  const format = RENDER_FORMATS.wav.medium;
  await renderProject({ arrangement, files, format, normalize: false, outputPath: at('own') });
  const { lost } = await renderDawproject({ path: at('p.dawproject'), format, outputPath: at('back') });
  const [own, back] = ['own', 'back'].map((name) => measure(at(name)).audio[0]);
  expect([lost, back.length, peak(own) > 0.3]).toEqual([[], own.length, true]);
  expect(db(difference(own, back))).toBeLessThan(-100);

  const archive = await openArchive(new Blob([new AdmZip(at('p.dawproject')).toBuffer()]));
  expect(archive).toMatchObject({
    title: '한강',
    document: { bpm: 128.5, timeSignature: '6/8', markers: [{ seconds: 0.5, name: '후렴' }] },
  });
  expect(archive.document.tracks[0].name).toBe('"리드" & <코러스>');
  expect(exportLosses(arrangement, (id) => id === 'm').map(({ code }) => code)).toEqual([
    'ownEffect',
    'sidechain',
    'ownInstrument',
  ]);
});

const audio = (path) => `<Audio channels="2" duration="4" sampleRate="48000"><File path="${path}"/></Audio>`;
const real = (tag, unit, value, id = '') => `<${tag} unit="${unit}" value="${value}" ${id && `id="${id}"`}/>`;

/** In the ways of other programs: beats, folders, nested and looped clips, warps, aliases and other units. */
const FOREIGN = `<?xml version="1.0" encoding="UTF-8"?>
<Project version="1.0"><Application name="Other" version="1"/>
<Transport>${real('Tempo', 'bpm', 120)}</Transport>
<Structure>
  <Track name="Drums" id="folder"><Channel role="master" destination="out" id="sub"/>
    <Track name="Loop" id="loop" color="#AABBCCFF"><Channel role="regular" destination="sub" id="c1">
      <Devices>
        <Vst3Plugin deviceName="Warmth" deviceRole="audioFX"/>
        <Equalizer deviceName="EQ" deviceRole="audioFX">
          <Band type="lowShelf">${real('Freq', 'semitones', 57)}${real('Gain', 'decibel', 18)}</Band><Band type="notch">${real('Freq', 'hertz', 50)}</Band>
        </Equalizer>
        <Compressor deviceName="Comp" deviceRole="audioFX">${real('Attack', 'seconds', 0.02)}${real('InputGain', 'decibel', 3)}${real('Ratio', 'percent', 75)}${real('Threshold', 'decibel', -10)}</Compressor>
        <Limiter deviceName="Lim" deviceRole="audioFX">${real('InputGain', 'decibel', 4)}${real('Threshold', 'decibel', -1)}</Limiter>
      </Devices>${real('Pan', 'normalized', 0.25)}${real('Volume', 'decibel', '-inf', 'v')}
    </Channel></Track>
  </Track>
  <Track name="Keys" id="keys"><Channel id="c2"><Devices><ClapPlugin deviceName="Synth" deviceRole="instrument"/></Devices></Channel></Track>
  <Track name="Master"><Channel role="master" id="out"/></Track>
</Structure>
<Arrangement><Lanes timeUnit="beats">
  <Lanes track="loop"><Clips>
    <Clip time="2" duration="6" playStart="1" loopStart="0" loopEnd="4" fadeTimeUnit="beats" fadeOutTime="1"><Clips>
      <Clip time="0" duration="4"><Warps contentTimeUnit="seconds">${audio('Audio\\루프.WAV')}<Warp time="0" contentTime="0"/><Warp time="4" contentTime="2"/></Warps></Clip>
    </Clips></Clip>
    <Clip time="12" contentTimeUnit="seconds" playStart="1" playStop="2" fadeTimeUnit="seconds" fadeInTime="-0.5">${audio('audio/루프.wav')}</Clip>
    <Clip time="20" duration="1">${audio('gone.wav')}</Clip>
  </Clips>
  <Points unit="linear"><Target parameter="v"/><RealPoint time="0" value="0.5" interpolation="hold"/><RealPoint time="4" value="1"/></Points></Lanes>
  <Clips track="keys">
    <Clip time="4" duration="1"><Notes id="n"><Note time="0" duration="2" channel="0" key="60" vel="1"/><Note time="1.5" duration="1" channel="0" key="62"/></Notes></Clip>
    <Clip time="8" duration="2" reference="n"/>
  </Clips>
</Lanes><Markers><Marker time="10" name="B"/></Markers>
<TempoAutomation unit="bpm"><Target/><RealPoint time="0" value="120" interpolation="hold"/><RealPoint time="8" value="60"/></TempoAutomation>
</Arrangement></Project>`;

function zipOf(xml) {
  const zip = new AdmZip();
  zip.addFile('project.xml', Buffer.from(xml));
  zip.addFile('audio/루프.wav'.normalize('NFD'), Buffer.from('x'));
  return new Blob([zip.toBuffer()]);
}

test.each([
  ['as it is', FOREIGN],
  ['with a byte order mark and CRLF', `\ufeff${FOREIGN.replaceAll('\n', '\r\n')}`],
])("another program's project is read by its meaning, %s", async (_, xml) => {
  const archive = await openArchive(zipOf(xml));
  const found = archive.sources.map(
    ({ path, midi }) => (midi || archive.entryOf(path)) && { audioId: midi ? 'midi' : 'loop', durationSeconds: 4 },
  );
  const { tracks, markers } = arrangementSchema.parse(withSources(archive, found));
  const [group, loop, keys] = tracks;
  expect([group.kind, loop.outputId, loop.pan, loop.color, markers[0].seconds]).toEqual([
    'group',
    group.id,
    -0.5,
    '#AABBCC',
    6,
  ]);
  expect(
    loop.clips.map((clip) => [
      clip.startSeconds,
      clip.trimStartSeconds,
      clip.trimEndSeconds,
      clip.fadeInSeconds,
      clip.fadeOutSeconds,
    ]),
  ).toEqual([
    [1, 0.5, 2, 0, 0],
    [2.5, 0, 2.5, 0, 0.5],
    [7.5, 0.5, 2, 0.5, 0],
  ]);
  expect(loop.fxChain.map(({ settings }) => settings)).toMatchObject([
    { bands: [{ type: 'lowshelf', freq: 220, gain: 12 }] },
    { attack: 20, ratio: 4, threshold: -13, makeupGain: 3 },
    { threshold: -5, ceiling: -1 },
  ]);
  expect(loop.automation[0].points.map(({ seconds, value }) => [seconds, value * loop.volume])).toEqual([
    [0, 0.5],
    [1.997, 0.5],
    [2, 1],
  ]);
  const { notes } = parseMidiSong(archive.sources.at(-1).midi);
  expect(
    notes.map(({ startSeconds, durationSeconds, pitch }) =>
      [keys.clips[0].startSeconds + startSeconds, durationSeconds, pitch].map((n) => +n.toFixed(4)),
    ),
  ).toEqual([
    [2, 0.5, 60],
    [4, 2, 60],
    [5.5, 0.5, 62],
  ]);
  expect(archive.account.losses).toEqual([
    { code: 'tempoChanges', names: [] },
    { code: 'plugin', names: ['Warmth'] },
    { code: 'approximated', names: ['EQ'] },
    { code: 'clamped', names: ['EQ'] },
    { code: 'instrument', names: ['Synth'] },
  ]);
});

test.each([
  ['no ZIP', new Blob(['la la']), 'NOT_DAWPROJECT'],
  ['cut short', zipOf(FOREIGN.slice(0, 900)), 'NOT_DAWPROJECT'],
  ['declaring entities', zipOf('<!DOCTYPE a [<!ENTITY b "c">]><Project/>'), 'NOT_DAWPROJECT'],
  [
    'a clip of itself',
    zipOf(
      FOREIGN.replace(
        '<Clips track="keys">',
        '<Clips track="keys" id="self"><Clip time="0" duration="9" reference="self"/>',
      ),
    ),
    'PROJECT_FULL',
  ],
  [
    'a loop without end',
    zipOf(FOREIGN.replace('loopEnd="4"', 'loopEnd="1.0000001"').replace('loopStart="0"', 'loopStart="1"')),
    'PROJECT_FULL',
  ],
])('a file that is %s is refused', (_, file, code) => expect(openArchive(file)).rejects.toMatchObject({ code }));

test('whatever numbers it holds, the result is a valid project or a refusal', async () => {
  const numbers = [...FOREIGN.matchAll(/(?<==")-?[\d.]+(?=")/g)];
  for (const [turn, { index, 0: text }] of numbers.entries()) {
    const odd = ['inf', '-inf', '-1', '1e300', 'x', '0'][turn % 6];
    const archive = await openArchive(zipOf(FOREIGN.slice(0, index) + odd + FOREIGN.slice(index + text.length))).catch(
      (error) => error,
    );
    if (archive instanceof Error) expect(archive.code).toMatch(/^(PROJECT_FULL|NOT_DAWPROJECT)$/);
    else
      arrangementSchema.parse(
        withSources(
          archive,
          archive.sources.map(() => ({ audioId: 'a', durationSeconds: 4 })),
        ),
      );
  }
});
