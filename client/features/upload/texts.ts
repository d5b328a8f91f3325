import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('upload', {
  formats: ['WAV, AIFF, FLAC, MP3, M4A, OGG', 'WAV, AIFF, FLAC, MP3, M4A, OGG'],
  limits: ['최대\u00a0{{megabytes}}MB,\u00a0{{minutes}}분', 'up to {{megabytes}}\u00a0MB and {{minutes}}\u00a0minutes'],
  uploading: ['올리는 중 {{percent}}%', 'Uploading {{percent}}%'],
  analyzing: ['파일을 분석하는 중', 'Analysing the file'],
  retry: ['다시 올리기', 'Upload again'],
  remove: ['{{name}} 빼기', 'Remove {{name}}'],
  'warning.INCOMPLETE': ['일부가 잘렸거나 손상됨', 'Partly cut off or damaged'],
  'warning.CLIPPED': ['클리핑 있음', 'Clipped'],
  'warning.DC_OFFSET': ['DC 오프셋', 'DC offset'],
  'warning.OUT_OF_PHASE': ['좌우 역상', 'Out of phase'],
  'warning.REPAIRED_SAMPLES': ['손상된 샘플 복구', 'Samples repaired'],
  'warning.MONO': ['모노', 'Mono'],
  'warning.DOWNMIXED': ['스테레오로 변환', 'Mixed down to stereo'],
  'warning.BAND_LIMITED': ['고역 잘림', 'Top end cut off'],
  'warning.SEVERAL_TRACKS': ['소리가 있는 첫 트랙만 사용', 'Only its first track with sound'],
  'warning.FORMAT_CHANGES': ['중간에 포맷이 바뀜', 'Format changes part way'],
});
