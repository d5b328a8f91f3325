import { defineTopic } from '../prose';

export default defineTopic('editor', {
  order: 70,
  to: '/daw/projects',
  heading: ['멀티트랙 에디터', 'The multitrack editor'],
  body: [
    [
      '유료 플랜에서 프로젝트를 만들고 오디오나 MIDI 파일, 스템 ZIP을 끌어다 놓으면 파일마다 트랙이 됩니다. 클립을 끌면 위치가 바뀌고, 양 끝을 끌면 잘리고, 위쪽 동그라미를 끌면 페이드가 걸립니다. T를 누르면 재생 위치에서 나뉘고, 두 클립을 겹치면 크로스페이드가 됩니다.',
      'On a paid plan, make a project and drop audio or MIDI files, or a ZIP of stems, on it: each file becomes a track. Drag a clip to move it, its ends to trim it, and the dots at its top to fade it. T splits it at the playhead, and two clips that overlap crossfade.',
    ],
    [
      "숨소리를 지우려면 구간 도구로 그 부분을 고르고 Delete를 누르세요. 후렴의 보컬을 키우려면 구간을 고르고 '구간 올리기'를 누릅니다. 트랙을 펼치면 볼륨, 팬, 센드, 이펙트 값의 오토메이션을 점으로 그릴 수 있습니다.",
      "To cut a breath, select it with the range tool and press Delete. To lift the vocal in a chorus, select the range and press 'Raise the range'. Expand a track to draw automation for its volume, pan, sends or any effect's setting.",
    ],
    [
      '리버브 하나를 여러 트랙이 함께 쓰려면 센드 버스를, 여러 트랙을 페이더 하나로 다루려면 그룹 버스를 만드세요. 킥이 나올 때 베이스를 줄이려면 베이스에 컴프레서를 걸고 사이드체인으로 킥을 고릅니다.',
      'Add a send bus to share one reverb among tracks, or a group bus to give several tracks one fader. To duck the bass under the kick, put a compressor on the bass and choose the kick as its sidechain.',
    ],
    [
      '헤드폰을 쓰고 R을 누르면 재생에 맞춰 녹음합니다. 반복 구간을 켜 두면 한 바퀴마다 테이크가 남고, 트랙을 펼쳐 테이크 위를 끌면 그 부분을 씁니다.',
      'Put on headphones and press R to record over the playback. With the loop on, each pass is kept as a take: expand the track and drag over a take to use that part.',
    ],
    [
      "바꾼 내용은 자동으로 저장되고, ?를 누르면 단축키가 모두 나옵니다. '렌더링'은 믹스나 트랙별 스템을 무료로 만듭니다. 프로젝트 메뉴에서는 버전을 남기고, Cubase, Studio One, Bitwig이 읽는 .dawproject 파일로 내보낼 수 있습니다.",
      "Changes save by themselves, and ? lists every shortcut. 'Render' makes the mix, or a stem of each track, for free. The project menu keeps versions, and exports a .dawproject file, which Cubase, Studio One and Bitwig read.",
    ],
  ],
  faq: [
    {
      heading: ['녹음이 반주보다 늦게 들려요.', 'My recording sounds late against the backing.'],
      body: [
        [
          "녹음 설정에서 헤드폰을 마이크에 대고 '지연 측정'을 누르세요. 그다음 녹음부터 측정한 만큼 앞당겨 놓습니다. 블루투스 이어폰은 지연이 길고 그때그때 달라지니 유선을 권합니다.",
          "In the recording settings, hold your headphones to the microphone and press 'Measure'. Later takes are moved earlier by that much. Bluetooth delays are long and vary, so a cable is better.",
        ],
      ],
    },
    {
      heading: ["에디터에 '미리 듣기 음질'이라고 나와요.", "The editor says 'Preview quality'."],
      body: [
        [
          '원음을 받는 동안 압축본으로 재생하고 있다는 뜻입니다. 받은 원음은 브라우저에 보관되고, 렌더링은 항상 원음으로 합니다.',
          'A compressed copy plays while the lossless audio arrives. The browser keeps what it has fetched, and a render always uses the original.',
        ],
      ],
    },
    {
      heading: ['편집하다가 인터넷이 끊기면 어떻게 되나요?', 'What if my connection drops while I edit?'],
      body: [
        [
          '바꾼 내용은 이 브라우저에 남아 있다가, 연결이 돌아오거나 프로젝트를 다시 열 때 저장됩니다. 그사이 다른 곳에서 바꾼 내용과는 합쳐지고, 같은 값을 바꿨다면 나중에 저장된 쪽이 남습니다. 녹음도 서버에 올라갈 때까지 브라우저에 보관됩니다.',
          'Your edits stay in this browser, and are saved when the connection returns or you open the project again. They merge with edits made elsewhere; where both changed one value, the later save wins. A recording also stays in the browser until the server has it.',
        ],
      ],
    },
  ],
});
