import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('player', {
  play: ['재생', 'Play'],
  pause: ['일시 정지', 'Pause'],
  'stream.lossless': ['원음', 'Lossless'],
  'stream.losslessHint': ['재생을 위해 압축하지 않은 소리입니다.', 'Nothing was compressed for playback.'],
  'stream.compact': ['미리 듣기 음질', 'Preview quality'],
  'stream.compactHint': [
    '원음을 받아 올 때까지 압축한 소리를 들려 드립니다. 받으실 파일에는 영향이 없습니다.',
    'A compressed copy plays until the line can carry the lossless audio. Your download is not affected.',
  ],
  position: ['재생 위치', 'Playhead'],
  version: ['들을 버전', 'Version to hear'],
  matchLoudness: ['음량 맞춰 듣기', 'Match loudness'],
  matchedHint: [
    '소리가 크면 더 좋게 들리기 쉬워서, 같은 음량으로 맞춰 들려 드립니다. 받으실 파일에는 영향이 없습니다.',
    'Louder tends to sound better, so both play at the same loudness. The file you download is not affected.',
  ],
  original: ['A 원본', 'A Original'],
  processed: ['B 적용', 'B Processed'],
  monitor: ['모니터', 'Monitor'],
  integrated: ['통합 음량', 'Integrated'],
  shortTerm: ['단기 음량', 'Short-term'],
  restartLoudness: ['통합 음량 다시 재기', 'Restart integrated loudness'],
  spectrum: ['실시간 스펙트럼', 'Live spectrum'],
  liveMatchedHint: ['미터는 맞추기 전의 실제 음량입니다.', 'The meters still show the real level.'],
  liveUnmatchedHint: ['A와 B를 실제 음량으로 재생합니다.', 'A and B play at their real levels.'],
  unmatchedHint: ['각 파일의 실제 음량으로 재생합니다.', 'Each file plays at its real loudness.'],
});
