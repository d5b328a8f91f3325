import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('recording', {
  device: ['입력 장치', 'Input'],
  defaultDevice: ['기본 장치', 'System default'],
  channels: ['채널', 'Channels'],
  first: ['입력 1 (모노)', 'Input 1 (mono)'],
  second: ['입력 2 (모노)', 'Input 2 (mono)'],
  both: ['입력 1·2 (스테레오)', 'Inputs 1 and 2 (stereo)'],
  level: ['입력 레벨', 'Input level'],
  levelHint: [
    '가장 크게 부를 때 −6 dB를 넘지 않게 맞추세요. 반주가 함께 녹음되지 않도록 이어폰을 쓰세요.',
    'Keep your loudest note under −6 dB. Wear earphones, or the playback is recorded too.',
  ],
  asking: ['브라우저가 물으면 마이크 사용을 허용해 주세요.', 'Allow the microphone when the browser asks.'],
  retry: ['다시 시도', 'Try again'],
  estimated: ['지연 {{ms}} ms (브라우저 추정값)', 'Latency {{ms}} ms (the browser’s estimate)'],
  measured: ['지연 {{ms}} ms (측정값)', 'Latency {{ms}} ms (measured)'],
  measure: ['지연 측정', 'Measure'],
  measuring: ['듣는 중…', 'Listening…'],
  measureHint: [
    '이어폰을 마이크에 가까이 대고 누르면 짧은 소리를 네 번 내어 지연을 잽니다. 녹음은 그만큼 앞당겨 놓입니다. 이어폰을 바꾸면 다시 재 주세요.',
    'Hold an earphone to the microphone, and four chirps measure the delay. Takes are moved earlier by that much. Measure again when you change earphones.',
  ],
  nudge: ['추가 보정 (ms)', 'Nudge (ms)'],
  nudgeHint: [
    '녹음이 늦게 들리면 올리고, 빠르게 들리면 내리세요. ±{{max}} ms까지.',
    'Raise it if takes sound late, and lower it if early. Up to ±{{max}} ms.',
  ],
  unplugged: [
    '마이크 연결이 끊겨 녹음을 멈췄습니다. 그때까지의 녹음은 남아 있습니다.',
    'The microphone went away, so recording stopped. The take so far is kept.',
  ],
  full: [
    '한 번에 {{minutes}}분까지 녹음할 수 있어 녹음을 멈췄습니다.',
    'Recording stopped at its limit of {{minutes}} minutes.',
  ],
  unkept: [
    '브라우저 저장 공간이 부족합니다. 녹음이 올라갈 때까지 탭을 닫지 마세요.',
    'Browser storage is full. Keep this tab open until the take is uploaded.',
  ],
});
