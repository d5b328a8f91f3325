import { defineTopic } from '../prose';

export default defineTopic('library', {
  order: 79,
  to: '/library',
  heading: ['보관함과 이어서 작업', 'The Library, and going on'],
  body: [
    [
      '보관함은 올린 파일과 그것으로 만든 결과, 프로젝트, 링크를 곡별로 모아 보여 줍니다. 곡을 찾고, 이름을 바꾸고, 저장 공간을 얼마나 썼는지 확인할 수 있습니다.',
      "The Library gathers each song's uploads, results, projects and links. There you can find and rename a song, and see how much storage you use.",
    ],
    [
      "결과나 올린 파일 옆의 '이어서 작업'을 누르면 내려받지 않고 마스터링, 앨범, 커버, 에디터로 가져갈 수 있습니다. MP3로 만든 결과는 음질을 잃지 않도록 무료로 WAV를 새로 만들어 가져갑니다.",
      "'Use in…', beside a result or an upload, takes it to mastering, an album, a cover or the editor, with no download. An MP3 result is first made again as a WAV, for free, so that no quality is lost.",
    ],
  ],
  faq: [
    {
      heading: ['저장 공간이 가득 찼어요.', 'My storage is full.'],
      body: [
        [
          '보관함에서 쓰지 않는 곡을 삭제하면 바로 비워집니다. 그 곡의 결과와 프로젝트, 링크도 함께 지워지고 되돌릴 수 없으니 필요한 파일은 먼저 내려받으세요.',
          'Delete a song in the Library, which makes room at once. Its results, projects and links go with it for good, so download what you need first.',
        ],
      ],
    },
    {
      heading: ['올린 파일이 보관함에서 사라졌어요.', 'An upload has gone from my Library.'],
      body: [
        [
          '어느 작업에도 쓰지 않은 파일은 하루 뒤에, 결과와 그 원본은 보관 기간이 지나면 지워집니다. 프로젝트나 열려 있는 링크가 쓰는 파일은 남습니다. 곡마다 언제까지 보관하는지 보관함에 표시됩니다.',
          'An upload that nothing uses goes after a day, and a result and its source when they expire. What a project or an open link uses stays. The Library shows how long each song is kept.',
        ],
      ],
    },
  ],
});
