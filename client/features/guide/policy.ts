import { defineSections } from './prose';

export const POLICY = defineSections('policy', [
  {
    heading: ['처리하는 정보와 목적', 'What we keep, and why'],
    body: [
      [
        '회원을 구별하고 서비스를 제공하기 위해 닉네임, 올린 파일과 녹음, 작업 결과, 프로젝트와 프리셋, 크레딧과 쿠폰 내역, 문의 내용을 처리합니다.',
        'To tell members apart and serve them, we keep nicknames, uploads, recordings, results, projects, presets, credit and coupon history, and tickets.',
      ],
      [
        '파일에 들어 있거나 직접 입력한 태그(제목, 아티스트와 참여자 이름, 가사, ISRC 등)와 커버 이미지는 결과 파일에 넣기 위해 보관합니다. 프리셋을 허브에 공유하면 닉네임과 함께 누구에게나 공개됩니다.',
        'Tags that a file came with or that you type (title, artist, credits, lyrics, ISRC and so on) and cover pictures are kept, to be written into your results. A preset that you share on the hub is public, with your nickname.',
      ],
      [
        'IP 주소는 무료 크레딧과 공지 조회 수를 세고 과도한 시도를 막는 데 쓰며, 주소 자체가 아니라 가명 처리한 값으로 저장합니다.',
        'IP addresses count free credits and notice views and limit attempts. We store a pseudonym, not the address.',
      ],
    ],
  },
  {
    heading: ['이메일 가입', 'Email accounts'],
    onlyIf: 'hasEmailLogin',
    body: [
      [
        '로그인을 위해 이메일 주소와 비밀번호의 해시값을 저장합니다. 비밀번호 원문은 저장하지 않습니다.',
        'We store your email address and a hash of your password, never the password itself.',
      ],
    ],
  },
  {
    heading: ['메일 발송', 'Mail'],
    onlyIf: 'hasMail',
    body: [
      [
        '주소 확인, 비밀번호 재설정, 영수증, 알림을 보낼 때 이메일 주소와 메일 내용을 운영자가 정한 메일 서버에 전달합니다. 광고는 보내지 않으며, 알림은 마이페이지에서 끌 수 있습니다.',
        "To confirm your address, reset a password, and send receipts and notices, we pass your address and the mail to the operator's mail server. We send no advertising, and notices can be turned off on My page.",
      ],
    ],
  },
  {
    heading: ['마이크와 녹음', 'Microphone and recordings'],
    body: [
      [
        '마이크는 브라우저에서 허용한 뒤, 녹음하거나 입력과 지연을 설정할 때 사용합니다. 서버로 보내는 것은 녹음한 소리뿐이며, 올린 파일과 똑같이 보관하고 삭제합니다. 목소리로 사람을 식별하지 않습니다.',
        'Once you allow it in the browser, the microphone is used to record and to set up its input and latency. Only what you record is sent to the server, where it is kept and removed like any upload. We identify nobody by their voice.',
      ],
    ],
  },
  {
    heading: ['공유 링크와 댓글', 'Links and comments'],
    body: [
      [
        '링크를 만들면 그 링크를 가진 사람에게 제목, 커버, 고른 음원과 댓글이 공개됩니다. 다운로드를 허용하면 파일의 태그도 전달됩니다. 비밀번호가 없는 링크의 제목과 커버는 메신저가 미리 보기로 가져갈 수 있습니다.',
        "Whoever has your link gets its title, cover, chosen audio and comments, and with a download the file's tags. A messenger may fetch the title and cover of a link that has no password, for its preview.",
      ],
      [
        '댓글은 가입하지 않아도 남길 수 있고, 그 링크를 여는 모든 사람에게 보입니다. 댓글을 남기면 입력한 이름과 내용, 작성 시각, 그 링크에서만 작성자를 구별하는 가명 값을 저장합니다. 작성자, 링크를 만든 사람, 관리자가 댓글을 지울 수 있고, 링크가 끝나고 {{commentDays}}일이 지나면 자동으로 삭제합니다.',
        "A comment needs no account, and everyone who opens the link sees it. We keep the name and text that were typed, the time, and a pseudonym that tells its author on that link alone. Its author, the link's owner or an admin can delete it, and it is removed {{commentDays}} days after the link ends.",
      ],
    ],
  },
  {
    heading: ['카카오 로그인', 'Kakao login'],
    onlyIf: 'hasKakaoLogin',
    body: [
      [
        '카카오로부터 회원번호를 받고, 이용자가 동의한 경우 닉네임과 프로필 사진 주소를 함께 받습니다.',
        'Kakao gives us your member number and, where you agree, your nickname and the address of your picture.',
      ],
      [
        '카카오에서 연결을 끊으면 30일 뒤(유료 플랜은 끝난 날부터 30일 뒤) 계정을 삭제하며, 그 전에 다시 로그인하면 유지됩니다. 카카오계정을 탈퇴하면 바로 삭제합니다.',
        'If you unlink at Kakao, we delete your account 30 days later, or 30 days after a paid plan ends, unless you log in again. If your Kakao account is deleted, so is this one.',
      ],
    ],
  },
  {
    heading: ['결제 처리 위탁', 'Payments'],
    onlyIf: 'hasPayment',
    body: [
      [
        '결제와 환불은 토스페이먼츠에 맡겨 처리합니다. 울림은 주문 내역과 결제 키, 자동 갱신용 빌링키를 보관하며 카드 번호는 저장하지 않습니다.',
        'Toss Payments handles payments and refunds. We keep orders, payment keys and the billing key for renewals, and no card number.',
      ],
    ],
  },
  {
    heading: ['보관 기간과 파기', 'How long we keep it'],
    body: [
      [
        '작업 결과와 그 원본 파일은 {{resultDays}}일, 방문자의 결과는 {{visitorResultHours}}시간 보관한 뒤 자동으로 삭제합니다. 링크로 공유한 음원은 링크가 끝날 때까지, 프로젝트는 이용자가 지울 때까지 보관합니다.',
        "Results and their sources are kept {{resultDays}} days, and a visitor's {{visitorResultHours}} hours, then removed. Shared audio lasts until its link ends. Projects last until you delete them.",
      ],
      [
        '어느 작업에도 쓰지 않은 파일은 하루 뒤에 삭제합니다. 보관함에서 곡을 삭제하면 그 곡의 파일과 프로젝트, 링크, 댓글을 바로 지웁니다. 다른 곡이나 앨범이 쓰는 파일과 작업 내역의 제목, 설정은 남습니다.',
        'An upload that nothing uses is removed after a day. Deleting a song in the Library removes its files, projects, links and comments at once. A file that another song or an album uses stays, as do the titles and settings in your History.',
      ],
      [
        '탈퇴하면 계정 정보와 음원, 작업, 공유 링크, 문의를 삭제합니다. 결제와 크레딧 기록은 회계를 위해 계정 정보와 분리해 남기고, 관리자가 처리한 기록에는 당시의 닉네임이나 문의 제목이 남습니다.',
        'Deleting an account removes its details, audio, jobs, links and tickets. Payments and the credit ledger stay for the books without the account, and the record of admin actions keeps the nickname or subject concerned.',
      ],
      [
        '쿠폰이나 추천 보너스를 받은 계정이 탈퇴하면, 다시 가입해 같은 혜택을 또 받는 것을 막기 위해 카카오 회원번호나 이메일을 비밀 키로 해시한 값과 받은 혜택의 종류를 3년간 보관합니다. 이 값에서 원래의 정보를 되살릴 수는 없습니다.',
        'If a deleted account took a coupon or a referral bonus, we keep a keyed hash of its Kakao number or email, and which bonuses it took, for three years, so that signing up again does not pay them twice. The original cannot be read back from the hash.',
      ],
    ],
  },
  {
    heading: ['제3자 제공', 'Third parties'],
    body: [
      [
        '이용자가 직접 공유하거나 법령에 따른 요청이 있는 경우를 빼고는 개인정보와 음원을 제3자에게 제공하지 않습니다. 음원을 모델 학습에 쓰지 않습니다.',
        'Unless you share it or the law demands it, we give personal data and audio to no third party. We train no model on your audio.',
      ],
    ],
  },
  {
    heading: ['브라우저에 저장하는 정보', 'What your browser stores'],
    body: [
      [
        '로그인 토큰, 방문자를 구별하는 임의의 키, 언어와 화면 설정, 댓글에 쓴 이름, 비밀번호로 연 링크의 확인 값을 브라우저에 저장합니다. 광고나 분석용 쿠키는 쓰지 않습니다. 브라우저에서 사이트 데이터를 지우면 함께 지워집니다.',
        'Your login token, a random visitor key, your language and theme, the name that you comment under, and a pass for each link that you have unlocked. We use no advertising or analytics cookies. Clearing site data removes them.',
      ],
      [
        '작업을 잃지 않도록 아직 보내지 않은 입력 내용과 편집, 녹음, 그리고 마이크와 지연 설정도 브라우저에 둡니다. 재생한 소리는 1GB까지 임시로 저장하며 로그아웃하면 지웁니다.',
        'So that no work is lost, it also holds forms, edits and recordings that are not sent yet, and your microphone and latency settings. Up to 1 GB of audio that you have played is cached, and is emptied when you log out.',
      ],
    ],
  },
  {
    heading: ['이용자의 권리', 'Your rights'],
    body: [
      [
        '마이페이지에서 언제든 자신의 정보를 확인하고 고치거나 탈퇴할 수 있습니다. 그 밖의 열람, 정정, 삭제, 처리 정지 요청은 1:1 문의로 받습니다.',
        'On My page you can see and change your details, or delete your account. Send a ticket for any other request to access, correct, delete or stop processing.',
      ],
    ],
  },
  {
    heading: ['방침의 변경', 'Changes'],
    body: [['이 방침이 바뀌면 공지사항으로 알립니다.', 'We announce changes to this policy in Notices.']],
  },
]);
