import { defineTopic } from '../prose';

export default defineTopic('pro-mastering', {
  order: 30,
  to: '/mastering/pro',
  heading: ['PRO 마스터링', 'PRO Mastering'],
  body: [
    [
      '곡을 올리고 재생한 채로 장르 프리셋을 고르거나 EQ와 컴프레서를 움직여 보세요. 바꾼 소리가 바로 들립니다. 미리 듣기는 로그인하지 않아도 무료입니다.',
      'Upload a song and, while it plays, pick a genre preset or move the EQ and compressor. You hear each change at once. The preview is free, and needs no login.',
    ],
    [
      'A와 B로 원본과 번갈아 들어 보고, 목표 음량과 형식을 고른 뒤 시작하세요. 한 곡에 {{PRO_MASTERING}} 크레딧이며, 플랜 크레딧이나 보너스 크레딧이 필요합니다.',
      'Compare it with the original on A and B, choose a loudness and a format, and start. Plan or bonus credits a song: {{PRO_MASTERING}}.',
    ],
    [
      "결과 화면에서 '들으면서 수정하기'를 누르면 같은 곡을 {{freeRevisions}}번까지 무료로 다시 만들 수 있습니다.",
      "'Revise by ear' on the result masters the same song again, for free up to {{freeRevisions}} times.",
    ],
  ],
  faq: [
    {
      heading: [
        '슬라이더를 놓으면 잠시 뒤에 음량이 조금 바뀌어요.',
        'The level shifts a little after I let go of a slider.',
      ],
      body: [
        [
          '목표 음량에 맞는 게인은 곡 전체를 재어야 알 수 있습니다. 먼저 어림한 음량으로 들려 드리고, 계산이 끝나면 실제 마스터의 음량으로 맞춥니다.',
          'The gain that meets the target depends on the whole song. You hear an estimate first, and the real level once it is worked out.',
        ],
      ],
    },
  ],
});
