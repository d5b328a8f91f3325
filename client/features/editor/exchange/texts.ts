import { defineTexts } from '../../../i18n/texts';

export const texts = defineTexts('exchange', {
  ok: ['확인', 'OK'],
  imported: ['프로젝트를 가져왔습니다', 'The project is imported'],
  importedWhole: ['빠뜨린 것으로 확인된 내용은 없습니다.', 'Nothing was found that had to be left out.'],
  importLosses: ['그대로 옮기지 못한 것', 'What could not be carried over'],
  export: ['DAWproject로 내보내기', 'Export as DAWproject'],
  exportHint: [
    'Cubase, Studio One, Bitwig에서 여는 파일 하나에 트랙, 클립, 오토메이션, 버스와 오디오를 담습니다. 창을 닫아도 작업 내역에서 받을 수 있습니다.',
    'One file with the tracks, clips, automation, buses and audio, which Cubase, Studio One and Bitwig open. If you close this, find it in History.',
  ],
  exportLosses: ['다른 프로그램으로 넘어가지 않는 것', 'What other programs will not get'],
  exportedWhole: ['이 형식에 담지 못하는 내용은 없습니다.', 'The format has a place for everything in this project.'],
  start: ['파일 만들기', 'Make the file'],

  'loss.plugin': ['외부 플러그인은 빠졌습니다.', 'Plug-ins were left out.'],
  'loss.instrument': [
    '가상 악기 대신 울림의 기본 악기가 연주합니다.',
    'Ullim’s own instrument plays in place of these.',
  ],
  'loss.approximated': [
    '일부 설정이 울림에 없어 비슷하게 맞췄습니다.',
    'Ullim lacks some of their settings, so these are approximate.',
  ],
  'loss.clamped': [
    '범위를 넘는 값은 가장 가까운 값으로 바꿨습니다.',
    'Values out of range became the nearest allowed.',
  ],
  'loss.stretch': [
    '템포에 맞춰 늘이거나 줄인 오디오가 원래 속도로 재생됩니다.',
    'Audio that was stretched to the tempo plays at its own speed.',
  ],
  'loss.missingFile': [
    '파일 안에 없는 오디오의 클립은 빠졌습니다.',
    'Clips were left out whose audio is not in the file.',
  ],
  'loss.unreadableFile': [
    '읽을 수 없거나 너무 큰 오디오의 클립은 빠졌습니다.',
    'Clips were left out whose audio is unreadable or too large.',
  ],
  'loss.automation': [
    '울림에 대상이 없는 오토메이션과 표현은 빠졌습니다.',
    'Automation and expression with no target here were left out.',
  ],
  'loss.tempoChanges': [
    '템포 변화는 클립 위치에만 반영되고, 눈금은 한 템포로 그립니다.',
    'Tempo changes placed the clips, but the grid has one tempo.',
  ],
  'loss.timeSignature': [
    '지원하지 않는 박자나 박자 변화는 눈금에 반영되지 않습니다.',
    'The grid does not follow this time signature, or its changes.',
  ],
  'loss.mutedClips': ['꺼 둔 클립은 빠졌습니다.', 'Clips that were switched off were left out.'],
  'loss.launcher': ['클립 런처의 클립은 빠졌습니다.', 'The clip launcher’s clips were left out.'],
  'loss.video': ['영상은 빠졌습니다.', 'Video was left out.'],
  'loss.routing': ['울림에 없는 연결 방식은 빠졌습니다.', 'Routing that Ullim lacks was left out.'],
  'loss.master': [
    '이미 트랙이 있는 프로젝트라 마스터 설정은 그대로 두었습니다.',
    'This project had tracks already, so its own master stays.',
  ],
  'loss.ownEffect': [
    '이 형식에 없는 이펙트입니다. 울림으로 다시 가져오면 살아납니다.',
    'Effects that the format lacks. They return when Ullim imports the file.',
  ],
  'loss.ownInstrument': [
    'MIDI는 음표만 넘어가고 악기 소리와 벤드는 넘어가지 않습니다.',
    'MIDI goes as notes, without its instruments and bends.',
  ],
  'loss.sidechain': [
    '사이드체인은 다른 프로그램에서 다시 연결해야 합니다.',
    'Sidechains must be connected again there.',
  ],
  'loss.takes': ['트랙에 쓰지 않은 테이크는 담기지 않습니다.', 'Takes that are not on the track are left out.'],
  'loss.loop': ['반복 구간은 담기지 않습니다.', 'The loop is left out.'],
});
