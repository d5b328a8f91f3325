import { defineTopic } from '../prose';

export default defineTopic('editor', {
  order: 70,
  to: '/daw/projects',
  heading: ['멀티트랙 에디터', 'The multitrack editor'],
  body: [
    [
      '유료 플랜에서 프로젝트를 만들고 오디오나 MIDI 파일을 끌어다 놓으면 파일마다 트랙이 됩니다. 왼쪽에서 볼륨, 팬, FX 체인을, 오른쪽에서 마스터를 조절합니다. 트랙을 펼치면 색상과 프리셋을 고를 수 있습니다.',
      'On a paid plan, make a project and drop audio or MIDI files on it: each becomes a track. Volume, pan and the FX chain are on the left, and the master is on the right. Expand a track for its colour and presets.',
    ],
    [
      '클립을 끌면 위치가 바뀌고, 양 끝을 끌면 잘리고, 위쪽 동그라미를 끌면 페이드가 걸립니다. Alt를 누르고 끌면 눈금에 붙지 않습니다. 눈금자를 누르면 그 위치로 가고, 끌면 반복 구간이 됩니다.',
      'Drag a clip to move it, its ends to trim it, and the dots at its top to fade it. Hold Alt to ignore the grid. Click the ruler to seek, and drag along it to set a loop.',
    ],
    [
      "Space는 재생, M은 음소거, S는 솔로, Ctrl+Z는 실행 취소입니다. 바꾼 내용은 자동으로 저장됩니다. '렌더링'은 믹스나 트랙별 스템을 무료로 만듭니다.",
      "Space plays, M mutes, S solos and Ctrl+Z undoes. Changes save by themselves. 'Render' makes the mix, or a stem of each track, for free.",
    ],
  ],
  faq: [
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
          '바꾼 내용은 이 브라우저에 남아 있다가, 연결이 돌아오거나 프로젝트를 다시 열 때 저장됩니다. 그사이 다른 곳에서 저장했다면 어느 쪽을 남길지 묻습니다.',
          'Your edits stay in this browser, and are saved when the connection returns or you open the project again. If it was saved elsewhere meanwhile, you choose which version stays.',
        ],
      ],
    },
  ],
});
