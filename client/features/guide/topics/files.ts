import { defineTopic } from '../prose';

export default defineTopic('files', {
  order: 10,
  heading: ['파일 준비와 결과 보관', 'Files and results'],
  body: [
    [
      'WAV, AIFF, FLAC, MP3, M4A, OGG 파일과 대부분의 동영상을 올릴 수 있습니다. 파일 하나는 {{maxUploadMb}}MB, {{maxAudioMinutes}}분까지이고 모노부터 5.1채널, 8~192kHz를 받습니다.',
      'Upload WAV, AIFF, FLAC, MP3, M4A, OGG or most videos: up to {{maxUploadMb}} MB and {{maxAudioMinutes}} minutes a file, mono to 5.1, 8 to 192 kHz.',
    ],
    [
      '가장 좋은 재료는 마스터 버스의 리미터를 끄고 클리핑 없이 내보낸 24비트 WAV입니다. MP3로 압축하면서 사라진 소리는 되살릴 수 없습니다.',
      'The best source is a 24-bit WAV, exported without clipping and with the master limiter off. What MP3 threw away cannot be brought back.',
    ],
    [
      '작업은 서버에서 진행되므로 창을 닫아도 계속됩니다. 결과는 작업 내역에 {{resultDays}}일 동안 보관하고, 로그인하지 않고 만든 결과는 그 브라우저에서 {{visitorResultHours}}시간 동안 볼 수 있습니다.',
      "Jobs run on the server, and carry on if you leave. Results stay in History for {{resultDays}} days; a visitor's stay in that browser for {{visitorResultHours}} hours.",
    ],
  ],
  faq: [
    {
      heading: ['올린 곡의 저작권은 누구에게 있나요?', 'Who owns what I upload?'],
      body: [
        [
          '곡과 결과물의 권리는 모두 원래 권리자에게 있습니다. 울림은 요청한 작업에만 파일을 쓰고, 직접 링크로 공유하지 않는 한 누구에게도 보여 주지 않으며 모델 학습에 쓰지 않습니다.',
          "Songs and results stay their owners'. Ullim uses files only for the work you ask for, shows them to nobody unless you share a link, and trains no model on them.",
        ],
      ],
    },
    {
      heading: ['파일이 너무 커서 올라가지 않아요.', 'My file is too large.'],
      body: [
        [
          'FLAC으로 내보내 보세요. 음질은 WAV와 같고 용량은 더 작습니다. 한도는 파일당 {{maxUploadMb}}MB입니다.',
          'Export it as FLAC, which sounds the same as WAV and is smaller. The limit is {{maxUploadMb}} MB.',
        ],
      ],
    },
    {
      heading: ['로그인 전에 만든 결과는 어떻게 되나요?', 'What becomes of results from before I logged in?'],
      body: [
        [
          '{{visitorResultHours}}시간 안에 같은 브라우저에서 로그인하면 계정으로 옮겨집니다.',
          'Log in from the same browser within {{visitorResultHours}} hours, and they move to your account.',
        ],
      ],
    },
  ],
});
