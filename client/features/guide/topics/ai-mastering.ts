import { defineTopic } from '../prose';

export default defineTopic('ai-mastering', {
  order: 20,
  to: '/mastering/ai',
  heading: ['AI 마스터링', 'AI Mastering'],
  body: [
    [
      '내 곡과 닮고 싶은 레퍼런스 곡을 올리면 톤, 스테레오 폭, 음량을 레퍼런스에 맞춥니다. 레퍼런스가 없다면 장르와 목표 음량을 고르면 됩니다. 한 곡에 {{AI_MASTERING}} 크레딧입니다.',
      'Upload your song and a reference, and its tone, width and loudness are matched to it. Without one, pick a genre and a loudness. Credits a song: {{AI_MASTERING}}.',
    ],
    [
      '결과 화면에서 원본과 마스터를 같은 위치, 같은 음량으로 번갈아 들어 보세요. 전후의 음량과 트루 피크, 적용한 EQ도 함께 보여 드립니다.',
      'The result plays the original and the master from one playhead at equal loudness, and shows loudness, true peak and the EQ applied.',
    ],
    [
      '마음에 들지 않으면 강도와 음량을 바꿔 {{freeRevisions}}번까지 무료로 다시 만들 수 있고, 다른 형식으로 받는 것도 무료입니다.',
      'Change the strength or loudness for free up to {{freeRevisions}} times. Another format is free too.',
    ],
  ],
  faq: [
    {
      heading: ['레퍼런스 곡은 어떻게 고르나요?', 'How do I choose a reference?'],
      body: [
        [
          '장르와 악기 구성이 비슷한 발매곡을 되도록 무손실 파일로 준비하세요. 레퍼런스는 분석에만 쓰며, 그 소리가 결과에 섞이지 않습니다.',
          'Take a released song of a similar genre and line-up, lossless if you can. It is only analysed; none of its sound reaches your master.',
        ],
      ],
    },
    {
      heading: ['음량은 어느 정도가 좋은가요?', 'How loud should it be?'],
      body: [
        [
          '스트리밍용이라면 −14 LUFS가 무난합니다. 더 크게 만들수록 다이내믹이 줄어듭니다. 왜곡이 심해질 때는 목표보다 낮은 음량에서 멈추고 결과 화면에서 알려 드립니다.',
          '−14 LUFS suits streaming. Louder costs dynamics; where it would distort too much, the master stops short and says so.',
        ],
      ],
    },
    {
      heading: ['비교해 들으면 마스터가 더 크지 않아요.', 'The master sounds no louder when I compare.'],
      body: [
        [
          '큰 소리가 더 좋게 들리는 착각을 막으려고 플레이어가 두 음량을 맞추기 때문입니다. 음량 맞춤을 끄면 실제 크기로 들을 수 있습니다.',
          'The player matches their loudness, so that louder does not pass for better. Turn that off to hear the real level.',
        ],
      ],
    },
  ],
});
