import { defineTopic } from '../prose';

export default defineTopic('album', {
  order: 35,
  to: '/mastering/album',
  heading: ['앨범 마스터링과 태그', 'Albums and tags'],
  body: [
    [
      '곡을 {{maxAlbumSongs}}곡까지 올리거나 지난 결과에서 고르고, 끌어서 순서를 정하세요. 모든 곡의 톤을 서로 맞추고, 잔잔한 곡은 조금 작게 둡니다. 한 곡에 {{AI_MASTERING}} 크레딧이며, 실패한 곡의 크레딧은 돌려드립니다.',
      'Upload up to {{maxAlbumSongs}} songs, or pick earlier results, and drag them into order. They are given a common tone, and calm songs stay a little quieter. Credits a song: {{AI_MASTERING}}, returned if it fails.',
    ],
    [
      '곡마다 앞뒤 자르기, 페이드, 곡 사이 간격을 정하고 넘어가는 부분을 미리 들을 수 있습니다. 결과는 번호를 붙인 음원과 Inst., 커버, 곡 정보 표를 담은 ZIP 하나입니다.',
      'Set the trim, fades and gap of each song, and hear each transition first. You get one ZIP: the numbered songs, any Inst., the cover and a sheet.',
    ],
    [
      '어느 결과에서나 ‘태그’를 누르면 제목, 아티스트, 크레딧, 가사, ISRC, 커버를 무료로 넣고 고칠 수 있습니다. 유통사가 반려할 만한 점과 고치는 방법도 함께 알려 드립니다.',
      'Press Tags on any result to set its title, artist, credits, lyrics, ISRC and cover, for free. It also lists what a distributor might refuse, and how to mend it.',
    ],
  ],
  faq: [
    {
      heading: ['앨범에서 한 곡만 고치고 싶어요.', 'I want to change one song of my album.'],
      body: [
        [
          '결과에서 앨범을 다시 열어 고치면 바뀐 곡만 다시 만듭니다. 이미 마스터링한 곡은 무료이고, 새로 넣거나 파일을 바꾼 곡에만 크레딧이 듭니다.',
          'Open the album again from its result. Only the songs that changed are redone, and only a new or replaced file costs credits.',
        ],
      ],
    },
    {
      heading: ['끊김 없이 이어지는 곡도 되나요?', 'Can songs run into each other?'],
      body: [
        [
          '네. 이어지는 곡은 소리를 듣고 찾아내며, 곡 사이에서 직접 고를 수도 있습니다. 간격이나 페이드를 넣으면 두 곡은 떨어집니다.',
          'Yes. Such songs are found from their sound, and you can also choose it between two songs. A gap or a fade parts them.',
        ],
      ],
    },
    {
      heading: ['ISRC나 UCI가 아직 없어요.', 'I have no ISRC or UCI yet.'],
      body: [
        [
          '비워 두세요. 보통 유통사가 발급해 주며, 받은 뒤에 태그에 넣어도 소리는 바뀌지 않습니다.',
          'Leave them empty. Distributors usually issue them, and adding them later does not change the sound.',
        ],
      ],
    },
  ],
});
