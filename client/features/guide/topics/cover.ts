import { defineTopic } from '../prose';

export default defineTopic('cover', {
  order: 52,
  to: '/cover',
  heading: ['커버 만들기', 'Making a cover'],
  body: [
    [
      'MR을 올리면 키와 템포가 나옵니다. 재생하면서 키를 올리고 내려 내 목소리에 맞는 키를 고르세요. 키를 바꾼 MR은 무료로 받을 수 있습니다.',
      'Upload a backing track to see its key and tempo. Raise and lower the key as it plays, until it suits your voice. The track in that key is a free download.',
    ],
    [
      '보컬은 파일로 올리거나 그 자리에서 녹음합니다. 조용한 방에서 이어폰을 끼고, 마이크와 한 뼘쯤 떨어져 부르세요. 꾸준한 잡음은 줄일 수 있지만 방의 울림이나 말소리는 뺄 수 없습니다. 커버 한 곡에 {{COVER}} 크레딧입니다.',
      "Upload a vocal, or sing it on the page. Use a quiet room and earphones, and keep a hand's span from the microphone. Steady noise can be taken down, but a room's echo and other people's talk cannot. A cover costs {{COVER}} credits.",
    ],
    [
      "결과에서는 보컬 크기, 공간감, 음정 보정, 타이밍을 들으면서 바꿉니다. 피아노 롤에서 음을 끌어 옮기거나 부른 그대로 둘 수도 있습니다. '적용하기'를 눌러야 바꾼 소리가 파일에 들어갑니다.",
      "On the result, change the vocal's level, space, tuning and timing as it plays. In the piano roll, drag a note or leave it as you sang it. Press Apply to put your changes in the file.",
    ],
    [
      "에디터에서도 클립을 고르고 '보컬 도구'를 누르면 같은 방법으로 다듬을 수 있습니다. 그 옆의 '키 바꾸기'와 '자리 맞추기'도 어느 클립에나 쓸 수 있습니다. 레벨러, 파열음 제거, 키 변경은 어느 체인에나 이펙트로 넣을 수 있습니다.",
      'In the editor, select a clip and press Vocal tools to treat it in the same way. Change key and Align, beside it, work on any clip too. The leveller, the de-plosive and the key change can go in any chain as effects.',
    ],
  ],
  faq: [
    {
      heading: ['MR이 없고 원곡만 있어요.', 'I have the song, but no backing track.'],
      body: [
        [
          "'MR 만들기'에서 원곡의 보컬을 빼세요. 그 결과를 내려받지 않고 바로 커버의 MR로 가져올 수 있습니다.",
          "'Backing track' takes the vocal out of the song, and its result goes straight into a cover with no download.",
        ],
      ],
    },
    {
      heading: ['만든 커버나 MR을 공개해도 되나요?', 'May I publish my cover or backing track?'],
      body: [
        [
          '원곡과 MR의 권리는 그 권리자에게 있습니다. 공개하거나 발매하기 전에 권리자의 허락이 필요한지, 올릴 곳의 규정은 어떤지 확인하세요. 울림이 대신 허락을 받아 드리지는 않습니다.',
          "The song and its backing track stay their owners'. Before you publish, find out what permission you need from them, and what the site's rules are. Ullim gets no licence for you.",
        ],
      ],
    },
    {
      heading: ['마이크가 켜지지 않아요.', 'The microphone will not start.'],
      body: [
        [
          '주소창 옆의 사이트 설정에서 마이크를 허용하고, 마이크를 쓰는 다른 앱을 닫아 주세요. 휴대폰의 녹음 앱으로 부른 파일을 올려도 됩니다.',
          "Allow it in the site settings beside the address bar, and close any other app that uses it. You can also sing into your phone's recorder, and upload that file.",
        ],
      ],
    },
    {
      heading: ['보컬이 MR과 어긋나게 들려요.', 'My vocal is out of time with the backing track.'],
      body: [
        [
          "MR만으로는 보컬의 자리를 추측할 수밖에 없습니다. 결과의 '타이밍'에서 옮기거나, 원곡을 함께 올려 다시 만드세요. 블루투스 이어폰으로 녹음한다면 먼저 '마이크와 지연 설정'에서 지연을 맞추세요.",
          'From the backing track alone, its place can only be guessed. Move it under Timing on the result, or add the original song and make it again. Before you record with Bluetooth earphones, set the latency under Microphone and latency.',
        ],
      ],
    },
  ],
});
