import { defineTopic } from '../prose';

export default defineTopic('pro-mixing', {
  order: 60,
  to: '/mixing/pro',
  heading: ['Pro 믹싱', 'Pro Mixing'],
  body: [
    [
      '로그인한 뒤 믹스를 올리고 편집을 누르세요. EQ, 컴프레서, 게이트, 디에서, 리버브, 딜레이, 리미터 같은 이펙트를 원하는 순서로 걸 수 있습니다. 소리는 위에서 아래로 흐르고, 바꾼 내용은 자동으로 저장됩니다. Ctrl+Z로 되돌릴 수 있습니다.',
      'Log in, upload a mix and press Edit. Add effects such as EQ, compressor, gate, de-esser, reverb, delay and limiter in any order. Sound flows from top to bottom, and changes save by themselves. Ctrl+Z undoes them.',
    ],
    [
      '노브는 끌거나 화살표 키로 돌리고, 아래 숫자를 눌러 값을 직접 입력할 수도 있습니다. Shift를 누르고 끌면 미세하게 움직이고, 두 번 누르면 기본값으로 돌아갑니다. 순서는 이펙트의 이름을 끌어서 바꿉니다.',
      "Drag a knob, turn it with the arrow keys, or type in the figure under it. Shift drags finely, and a double click restores the default. Drag an effect's name to reorder it.",
    ],
    [
      "'적용'을 누르면 체인을 건 파일을 무료로 만듭니다. 마음에 드는 체인은 프리셋으로 저장해 다른 믹스에도 쓰세요.",
      "'Apply' renders the mix through its chain, for free. Save a chain you like as a preset, for other mixes.",
    ],
  ],
  faq: [
    {
      heading: ['레벨 미터에 CLIP이 켜져요.', 'The level meter says CLIP.'],
      body: [
        [
          '소리가 0 dBFS에 닿았다는 뜻입니다. 렌더링은 음량을 자동으로 낮추지 않으니, 체인 끝에 리미터를 넣고 실링을 −1 dB쯤으로 두세요.',
          'The sound has reached 0 dBFS. A render never turns it down for you, so end the chain with a limiter whose ceiling is about −1 dB.',
        ],
      ],
    },
  ],
});
