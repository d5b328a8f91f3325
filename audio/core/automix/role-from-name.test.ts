import { expect, test } from 'vitest';
import { roleFromName, sideFromName } from './role-from-name.js';

test.each(
  Object.entries({
    leadVocal: ['메인보컬', '보컬.wav', 'Lead Vox', 'LeadVocal_comp', 'Chorus Vocal', 'Heart Beat - Vox', 'ＶＯＣＡＬ'],
    backingVocal: ['코러스', 'BGV 2', 'BGVOX 1', 'Vox Dbl L', 'Backing Vocals', 'Chorus', '보컬 화음'],
    kick: ['킥', 'Kick In', 'Bass Drum', '01_KICK.WAV', 'kick2'],
    snare: ['스네어', 'Snare Top'],
    hihat: ['하이햇', 'Hi-Hat', 'FAST HATS'],
    drums: ['드럼', 'Drums', 'OH L'],
    bass: ['베이스', 'Synth Bass', 'Bass Guitar', '808'],
    guitar: ['일렉기타', 'Lead Guitar', 'Gtr R'],
    keys: ['피아노', 'Rhodes'],
    pad: ['ECHO PAD', '스트링'],
    backing: ['MR', '새벽 (MR)', 'Backing Track', '반주'],
    effect: ['VOX ECHO', '보컬 리버브', 'Drum Room', 'Reverb Vox', 'Ambience'],
    other: ['기타 악기'],
  }),
)('%s is found in its names, composed or not', (role, names) => {
  for (const name of names)
    expect([roleFromName(name), roleFromName(name.normalize('NFD'))], name).toEqual([role, role]);
});

test.each(['Audio 03', 'What', 'Chrome', 'Track 1'])('%s names no role', (name) => {
  expect(roleFromName(name)).toBeUndefined();
});

test('a side is a word of its own', () => {
  expect(['Gtr L', 'gtr_right.wav', 'Vocal', 'Guitar', '기타 왼쪽'].map(sideFromName)).toEqual([
    -1,
    1,
    undefined,
    undefined,
    -1,
  ]);
});
