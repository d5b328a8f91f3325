import { defineTopic } from '../prose';

export default defineTopic('presets', {
  order: 75,
  to: '/lounge/presets',
  heading: ['프리셋 허브', 'Preset Hub'],
  body: [
    [
      '프리셋을 열면 로그인하지 않아도 기본 루프나 내 파일로 바로 들어 볼 수 있습니다. 내 파일은 서버로 보내지 않습니다. 마음에 들면 내 믹스나 트랙에 적용하세요.',
      'Open a preset to hear it on the built-in loop or your own file, without logging in. Your file is never sent. If you like it, apply it to a mix or a track.',
    ],
    [
      '내 프리셋에서는 Ableton Live, EasyEffects, Audio Unit, AutoEq·REW, Audacity의 프리셋을 가져올 수 있습니다. 그대로 옮기지 못한 것은 저장하기 전에 이유와 함께 보여 드립니다.',
      'My Presets imports from Ableton Live, EasyEffects, Audio Units, AutoEq and REW, and Audacity. Whatever did not carry over is shown, with the reason, before you save.',
    ],
  ],
  faq: [],
});
