import { defineTopic } from '../prose';

export default defineTopic('links', {
  order: 78,
  to: '/links',
  heading: ['링크로 들려주기', 'Sharing by a link'],
  body: [
    [
      '결과, 앨범, 프로젝트 렌더링에서 ‘공유’를 누르면 가입 없이 열리는 링크가 만들어집니다. 받은 사람은 여러 버전을 같은 음량으로 비교하고, 원하는 시점이나 구간에 댓글을 남길 수 있습니다. 프로젝트에서 나온 곡의 댓글은 에디터 타임라인에도 표시됩니다.',
      "Press Share on a result, an album or a project's render for a link that needs no account. Listeners compare versions at the same loudness, and pin comments to a time or a range. Comments on a project's render also show on its timeline.",
    ],
    [
      '링크는 무료이고 {{maxLinkDays}}일까지 열어 둘 수 있으며, 그동안은 음원도 보관됩니다. 비밀번호와 다운로드 허용 여부를 정할 수 있고, 해제하면 듣고 있던 사람도 바로 끊깁니다.',
      'A link is free, stays open for up to {{maxLinkDays}} days, and keeps its audio meanwhile. You choose a password and whether it can be downloaded. Revoking it ends it at once, even for someone who is listening.',
    ],
  ],
  faq: [
    {
      heading: ['다운로드를 막으면 음원이 안전한가요?', 'Is my song safe if downloads are off?'],
      body: [
        [
          '파일은 내주지 않지만, 들을 수 있는 소리는 누구나 녹음할 수 있습니다. 발매 전 음원에는 비밀번호와 짧은 기간을 함께 쓰세요.',
          'No file is offered, but whoever can hear a song can record it. For unreleased music, add a password and a short expiry.',
        ],
      ],
    },
    {
      heading: ['댓글은 누가 보고, 누가 지울 수 있나요?', 'Who sees comments, and who can delete them?'],
      body: [
        [
          '링크를 여는 사람은 모두 볼 수 있습니다. 작성자는 댓글을 쓴 브라우저에서, 링크를 만든 사람은 언제든 지울 수 있습니다. 링크가 끝난 뒤에도 만든 사람은 {{commentDays}}일 동안 댓글을 읽을 수 있습니다.',
          "Everyone who opens the link sees them. An author can delete theirs from the same browser, and the link's owner any of them. The owner can still read them for {{commentDays}} days after the link ends.",
        ],
      ],
    },
    {
      heading: ['카카오톡에서 열었더니 다운로드가 안 돼요.', 'Downloads do not work inside KakaoTalk.'],
      body: [
        [
          '화면 위의 버튼으로 휴대폰의 브라우저에서 여세요. 로그인하지 않고 만든 결과도 함께 옮겨집니다.',
          "Use the button at the top to move to your phone's browser. Results that you made without logging in come along.",
        ],
      ],
    },
  ],
});
