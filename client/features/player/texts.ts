import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('player', {
  play: ['재생', 'Play'],
  pause: ['일시 정지', 'Pause'],
  position: ['재생 위치', 'Playhead'],
  version: ['들을 버전', 'Version to hear'],
  matchLoudness: ['음량 맞춰 듣기', 'Match loudness'],
  matchedHint: [
    '소리가 크면 더 좋게 들리기 쉬워서, 같은 음량으로 맞춰 들려 드립니다. 받으실 파일에는 영향이 없습니다.',
    'Louder passes for better, so both play at the same loudness. The file you download is not affected.',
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
