import { defineTexts } from '../i18n/texts';

/** By the server's error code, or by `CODE.field`; an error's details fill the placeholders. */
export const errorTexts = defineTexts('errors', {
  UNKNOWN: [
    '처리 중 오류가 발생했습니다. 잠시 후 다시 시도해 주세요.',
    'Something went wrong. Please try again shortly.',
  ],
  NETWORK: [
    '서버에 연결할 수 없습니다. 인터넷 연결을 확인해 주세요.',
    'The server cannot be reached. Check your connection.',
  ],
  HTTP: ['요청 실패 ({{status}})', 'The request failed ({{status}})'],
  UNAUTHENTICATED: ['로그인이 필요합니다.', 'Please log in.'],
  FORBIDDEN: ['권한이 없습니다.', 'You are not allowed to do this.'],
  NOT_FOUND: [
    '찾을 수 없습니다. 삭제되었거나 보관 기간이 지났을 수 있습니다.',
    'Not found. It may have been removed, or have expired.',
  ],
  RATE_LIMITED: [
    '시도가 너무 많습니다. {{retryAfterMinutes}}분 뒤에 다시 해 주세요.',
    'Too many attempts. Try again in {{retryAfterMinutes}} min.',
  ],
  QUERY_TOO_COMPLEX: ['한 번에 너무 많은 내용을 요청했습니다.', 'The request asks for too much at once.'],
  TOO_MANY_UPLOADS: [
    '파일은 동시에 {{max}}개까지 올릴 수 있습니다. 올리는 중인 파일이 끝난 뒤에 다시 해 주세요.',
    'At most {{max}} files may upload at once. Try again once some are done.',
  ],
  TOO_MANY_SOCKETS: ['열려 있는 탭이 너무 많습니다. 몇 개를 닫아 주세요.', 'Too many tabs are open. Close a few.'],
  TOO_MANY_SUBSCRIPTIONS: [
    '실시간으로 보고 있는 항목이 너무 많습니다. 다른 탭을 닫아 주세요.',
    'Too many things are being watched live. Close some other tabs.',
  ],
  TOO_MANY_PROJECTS: [
    '프로젝트는 {{max, number}}개까지 만들 수 있습니다.',
    'An account may keep {{max, number}} projects.',
  ],
  TOO_MANY_MIXES: ['믹스는 {{max, number}}개까지 만들 수 있습니다.', 'An account may keep {{max, number}} mixes.'],
  STORAGE_FULL: [
    '저장 공간 {{maxMb, number}}MB를 모두 썼습니다. 약 {{freesInHours, number}}시간 뒤에 오래된 파일이 지워지면 다시 쓸 수 있습니다. 프로젝트나 믹스를 삭제하면 더 빨리 비울 수도 있습니다.',
    'Your {{maxMb, number}} MB of storage is full. Old files make room in about {{freesInHours, number}} h; deleting a project or mix may do so sooner.',
  ],
  STORAGE_TAKEN: [
    '지금 올리는 다른 파일만으로 남은 저장 공간이 가득 찹니다. 한 번에 올리는 파일을 줄여 주세요.',
    'The other files that you are uploading fill the storage that you have left. Upload fewer at once.',
  ],
  WORK_TIME_USED: [
    '업로드, 미리듣기, 렌더링 같은 무료 처리는 한 시간에 {{maxMinutes}}분까지 쓸 수 있습니다. {{retryAfterMinutes}}분 뒤에 다시 해 주세요.',
    'Free work, such as uploads, previews and renders, may take {{maxMinutes}} minutes an hour. Try again in {{retryAfterMinutes}} min.',
  ],
  RENDER_TOO_LARGE: [
    '결과 파일이 약 {{sizeMb, number}}MB로 한도 {{maxMb, number}}MB를 넘습니다. 멀리 떨어진 클립이 없는지 확인하거나, 트랙 수나 음질을 낮춰 주세요.',
    'The result would take about {{sizeMb, number}} MB, and the limit is {{maxMb, number}} MB. Look for a clip far down the timeline, or use fewer tracks or a lower quality.',
  ],
  RENDER_TOO_HEAVY: [
    '프로젝트 길이에 트랙과 이펙트 수를 곱한 작업량이 {{hours, number}}시간으로 한도 {{maxHours, number}}시간을 넘습니다. 멀리 떨어진 클립이 없는지 확인하거나, 트랙이나 이펙트를 줄여 주세요.',
    'The project’s length times its tracks and effects is {{hours, number}} hours, and the limit is {{maxHours, number}}. Look for a clip far down the timeline, or use fewer tracks or effects.',
  ],
  RENDER_PAST_STORAGE: [
    '결과 파일이 약 {{sizeMb, number}}MB인데 남은 저장 공간은 {{roomMb, number}}MB입니다. 음질을 낮추거나, 쓰지 않는 프로젝트나 믹스를 삭제해 주세요.',
    'The result would take about {{sizeMb, number}} MB, and you have {{roomMb, number}} MB of storage left. Choose a lower quality, or delete a project or mix.',
  ],
  STORAGE_HELD: [
    '저장 공간 {{maxMb, number}}MB를 모두 썼습니다. 쓰지 않는 프로젝트나 믹스를 삭제해 주세요. 다른 곳에서 쓰지 않는 파일은 하루 안에 지워집니다.',
    'Your {{maxMb, number}} MB of storage is full. Delete a project or mix: the files that nothing else uses go within a day.',
  ],
  BAD_INPUT: ['입력한 내용을 다시 확인해 주세요.', 'Please check what you entered.'],

  'BAD_INPUT.email': ['이메일 주소를 확인해 주세요.', 'Please check the email address.'],
  'BAD_INPUT.password': ['비밀번호는 8자 이상 200자 이하로 입력해 주세요.', 'A password has 8 to 200 characters.'],
  EMAIL_TAKEN: ['이미 가입된 이메일입니다.', 'This email already has an account.'],
  WRONG_CREDENTIALS: ['이메일 또는 비밀번호가 맞지 않습니다.', 'The email or the password is wrong.'],
  EMAIL_LOGIN_OFF: ['이메일 로그인을 사용할 수 없습니다.', 'Email login is turned off.'],
  BAD_REQUEST: [
    '요청을 처리할 수 없습니다. 내용이 너무 길지 않은지 확인해 주세요.',
    'The request was refused. It may be too long.',
  ],
  'BAD_INPUT.newPassword': [
    '새 비밀번호는 8자 이상 200자 이하로 입력해 주세요.',
    'The new password needs 8 to 200 characters.',
  ],
  WRONG_PASSWORD: ['현재 비밀번호가 맞지 않습니다.', 'The current password is wrong.'],
  TOKEN_NAME: ['토큰 이름을 {{max}}자 이내로 입력해 주세요.', 'A token name has 1 to {{max}} characters.'],
  TOO_MANY_TOKENS: ['API 토큰은 {{max}}개까지 만들 수 있습니다.', 'An account may have {{max}} API tokens.'],
  KAKAO_CANCELLED: ['로그인이 취소되었습니다.', 'The login was cancelled.'],
  KAKAO_NO_CODE: ['인증 코드가 없습니다.', 'There is no authorisation code.'],
  KAKAO_FAILED: ['로그인에 실패했습니다.', 'The login failed.'],
  KAKAO_BROKEN: ['로그인 처리 중 오류가 발생했습니다.', 'Something went wrong during the login.'],
  KAKAO_OFF: ['카카오 로그인을 사용할 수 없습니다.', 'Kakao login is not set up.'],
  KAKAO_STATE: [
    '다른 브라우저에서 시작했거나 시간이 지난 로그인입니다. 다시 로그인해 주세요.',
    'This login began in another browser, or took too long. Please log in again.',
  ],
  SETUP_LINK_INVALID: ['이미 사용했거나 올바르지 않은 링크입니다.', 'This link is used up, or not valid.'],
  OWN_ROLE: ['자신의 권한은 바꿀 수 없습니다.', 'You cannot change your own role.'],

  'BAD_INPUT.creditBonus': [
    '크레딧은 100,000까지 줄 수 있고, 시크릿 쿠폰에는 1 이상이 필요합니다.',
    'A coupon gives up to 100,000 credits, and a secret one at least 1.',
  ],
  'BAD_INPUT.discountRate': ['할인율은 1~99%로 입력해 주세요.', 'A discount is 1 to 99%.'],
  'BAD_INPUT.expiresDays': ['유효 기간은 1~3,650일로 입력해 주세요.', 'A coupon lasts 1 to 3,650 days.'],
  'BAD_INPUT.amount': [
    '수량은 1~1,000,000 사이의 정수로 입력해 주세요.',
    'The amount is a whole number from 1 to 1,000,000.',
  ],
  'BAD_INPUT.months': ['기간은 1~120개월로 입력하거나 비워 두세요.', 'Enter 1 to 120 months, or nothing.'],
  TITLE_AND_CONTENT: ['제목과 내용을 입력해주세요', 'Enter a title and some text'],
  TEXT_TOO_LONG: ['내용은 {{max, number}}자까지 쓸 수 있습니다.', 'The text may have {{max, number}} characters.'],
  BAD_TAGS: ['태그는 30자 이내로 10개까지 달 수 있습니다.', 'A notice takes up to 10 tags of 30 characters.'],
  COUPON_UNKNOWN: ['없는 쿠폰 코드입니다.', 'There is no such coupon.'],
  COUPON_EXPIRED: ['사용 기간이 지난 쿠폰입니다.', 'This coupon has expired.'],
  COUPON_USED: ['이미 등록한 쿠폰입니다.', 'You have already redeemed this coupon.'],
  COUPON_EXISTS: ['이미 있는 쿠폰 코드입니다.', 'This code is already in use.'],
  REFERRAL_UNKNOWN: ['없는 추천인 코드입니다.', 'There is no such referral code.'],
  REFERRAL_UNCONFIRMED: [
    '이 코드의 주인이 이메일 주소를 확인하면 등록할 수 있습니다.',
    'This code works once its owner has confirmed their address.',
  ],
  REFERRAL_OWN: ['자신의 추천인 코드는 등록할 수 없습니다.', 'You cannot redeem your own code.'],
  REFERRAL_USED: ['추천인 코드는 한 번만 등록할 수 있습니다.', 'A referral code can be redeemed only once.'],

  PAYMENT_OFF: ['아직 온라인 결제를 받지 않습니다.', 'Payment is not open yet.'],
  PAYMENT_UNAVAILABLE: [
    '결제사에 연결하지 못했습니다. 잠시 후 다시 시도해 주세요.',
    'The payment provider cannot be reached. Please try again shortly.',
  ],
  PAYMENT_IN_FLIGHT: [
    '처리 중인 결제나 환불이 있습니다. 끝난 뒤에 다시 시도해 주세요.',
    'A payment or refund is still being settled. Try again once it is.',
  ],
  ORDER_MISMATCH: [
    '주문 내용과 달라 결제하지 않았습니다. 요금제에서 다시 주문해 주세요.',
    'This does not match the order, and nothing was charged. Please order again.',
  ],
  PLAN_ACTIVE: [
    '이용 중인 플랜이 있습니다. 다음 결제부터 바꿀 수 있습니다.',
    'A paid plan is running. It can change with the next payment.',
  ],
  NOT_REFUNDABLE: ['환불할 수 없는 결제입니다.', 'This payment cannot be refunded.'],
  REFUND_FAILED: [
    '결제사가 환불을 거절했습니다({{providerCode}}). 1:1 문의로 알려 주세요.',
    'The provider refused the refund ({{providerCode}}). Please send us a ticket.',
  ],

  PLAN_REQUIRED: ['플랜 업그레이드가 필요합니다', 'This needs a plan upgrade'],
  INSUFFICIENT_CREDITS: [
    '크레딧이 부족합니다. {{required}} 크레딧이 필요한데 {{available}} 크레딧이 남아 있습니다.',
    'Not enough credits: this costs {{required}}, and you have {{available}}.',
  ],
  TOO_MANY_JOBS: ['작업은 한 번에 {{max}}개까지 대기할 수 있습니다.', 'At most {{max}} jobs may wait at once.'],
  JOB_NOT_COMPLETED: ['아직 결과가 없는 작업입니다.', 'This job has no result.'],
  RESULT_EXPIRED: ['보관 기간이 지난 결과입니다.', 'This result has expired.'],
  JOB_FAILED: [
    '서버에서 예상하지 못한 문제가 생겼습니다. 다시 시도해 주세요.',
    'The server met an unexpected fault. Please try again.',
  ],
  AUDIO_MISSING: [
    '올린 파일이 서버에 없습니다. 다시 올려 주세요.',
    'The uploaded file is gone. Please upload it again.',
  ],
  STORAGE_UNAVAILABLE: [
    '서버 저장소가 가득 찼거나 연결되지 않습니다. 잠시 후 다시 시도해 주세요.',
    'The server’s storage is full or cannot be reached. Please try again later.',
  ],
  DOWNLOAD_FAILED: ['다운로드 중 오류가 발생했습니다', 'The download failed'],
  PLAYBACK_FAILED: [
    '소리를 재생하지 못했습니다. 다시 시도해 주세요.',
    'The audio could not be played. Please try again.',
  ],

  CONFLICT: ['다른 곳에서 먼저 바뀌었습니다. 다시 시도해 주세요.', 'It was changed elsewhere first. Please try again.'],
  TOO_MANY_PRESETS: ['프리셋은 {{max}}개까지 저장할 수 있습니다.', 'An account may keep {{max}} presets.'],
  PRESET_FILE_TOO_LARGE: [
    '프리셋 파일은 {{maxMb}}MB까지 불러올 수 있습니다.',
    'A preset file may be at most {{maxMb}} MB.',
  ],
  PRESET_DAMAGED: [
    '{{format}} 파일이 손상되었거나 중간에 잘렸습니다.',
    'This {{format}} file is damaged or cut short.',
  ],
  PRESET_FORMAT_UNKNOWN: [
    '지원하지 않는 파일 형식입니다. UTF-8로 저장한 .json, .xml, .plist, .aupreset, .adg, .adv, .txt 프리셋만 가능합니다.',
    'This is no preset that can be imported: .json, .xml, .plist, .aupreset, .adg, .adv or .txt, in UTF-8.',
  ],
  PRESET_FORMAT_PRIVATE: [
    '{{program}} 프리셋은 형식이 공개되어 있지 않아 읽을 수 없습니다.',
    '{{program}} keeps its preset format private, so it cannot be read.',
  ],
  PRESET_HAS_ENTITIES: [
    'XML 엔티티 선언이 있는 파일은 읽지 않습니다.',
    'A file that declares XML entities is not read.',
  ],
  PRESET_TOO_COMPLEX: [
    '구조가 너무 깊거나 복잡한 파일입니다. (최대 {{maxNesting}}단계)',
    'This file is too deep or complex (at most {{maxNesting}} levels).',
  ],
  PRESET_NO_SUCH_CHOICE: ['파일에 그 커브가 없습니다.', 'The file has no such curve.'],
  PRESET_NOTHING_TO_CONVERT: [
    '이 {{sourceApp}} 파일에는 옮길 수 있는 이펙트가 없습니다. 들어 있는 것: {{held}}',
    'Nothing in this {{sourceApp}} file converts. It holds: {{held}}',
  ],
  PRESET_NAME_NEEDED: ['프리셋 이름을 입력해주세요', 'Please enter a preset name.'],
  PRESET_FILE_INVALID: [
    '프리셋의 {{path}} 값이 없거나 올바르지 않습니다.',
    "The preset's {{path}} is missing or not valid.",
  ],

  FILE_TOO_LARGE: ['파일은 {{maxMb}}MB까지 올릴 수 있습니다.', 'A file may be at most {{maxMb}} MB.'],
  INNER_FILE_TOO_LARGE: [
    '{{name}}: 파일은 {{maxMb}}MB까지 올릴 수 있습니다.',
    '{{name}}: a file may be at most {{maxMb}} MB.',
  ],
  TOO_MANY_FILES: [
    '파일이 {{given}}개인데 {{room}}개까지만 더 올릴 수 있습니다.',
    'That is {{given}} files, and there is room for {{room}}.',
  ],
  TOO_MANY_ENTRIES: [
    '안에 든 파일이 {{max}}개가 넘습니다. 스템만 담은 폴더나 ZIP을 올려 주세요.',
    'It holds more than {{max}} files. Use a folder or ZIP with only the stems.',
  ],
  NO_AUDIO_INSIDE: ['안에 오디오 파일이 없습니다.', 'There is no audio file inside.'],
  ZIP_UNREADABLE: [
    '{{name}}: 손상되었거나 읽을 수 없는 방식으로 압축된 ZIP입니다. 압축을 풀어서 올려 주세요.',
    '{{name}} is damaged, or compressed in a way that cannot be read. Unpack it and upload its files.',
  ],
  ZIP_ENCRYPTED: [
    '{{name}}: 암호가 걸린 ZIP입니다. 압축을 풀어서 올려 주세요.',
    '{{name}} has a password. Unpack it and upload its files.',
  ],
  NO_ROOM_FOR_MIX: [
    '자동 믹스에 필요한 이펙트나 버스를 더할 자리가 없습니다. 쓰지 않는 것을 지우고 다시 해 보세요.',
    'There is no room for the effects and buses of an automatic mix. Remove some that you do not use, and try again.',
  ],
  NOT_AUDIO: [
    '오디오 파일로 읽을 수 없습니다. WAV, AIFF, FLAC, MP3, M4A, OGG 파일을 올려 주세요.',
    'This cannot be read as audio. Upload a WAV, AIFF, FLAC, MP3, M4A or OGG file.',
  ],
  AUDIO_TOO_COMPLEX: [
    '파일을 읽는 데 시간이 너무 오래 걸립니다. WAV나 FLAC으로 다시 내보내 주세요.',
    'This file takes too long to read. Export it again as WAV or FLAC.',
  ],
  AUDIO_TOO_LONG: [
    '{{maxMinutes}}분이 넘는 곡은 올릴 수 없습니다.',
    'A song may be at most {{maxMinutes}} minutes long.',
  ],
  AUDIO_TOO_SHORT: [
    '너무 짧습니다. {{minSeconds}}초 이상이어야 합니다.',
    'This is too short: it needs at least {{minSeconds}} s.',
  ],
  INSTRUMENTAL_LENGTH: [
    'Inst.({{instrumentalSeconds}}초)와 원곡({{songSeconds}}초)의 길이가 너무 다릅니다. 같은 구간으로 다시 내보내 주세요.',
    'The instrumental ({{instrumentalSeconds}} s) and the song ({{songSeconds}} s) differ too much in length. Export both over the same range.',
  ],
  INSTRUMENTAL_MISMATCH: [
    'Inst.가 원곡과 같은 믹스가 아닙니다. 같은 프로젝트에서 보컬만 끄고 내보낸 파일을 올려 주세요.',
    'The instrumental is not from the same mix as the song. Export it from the same project with only the vocals muted.',
  ],
  AUDIO_SILENT: ['소리가 들어 있지 않은 파일입니다.', 'This file is silent.'],
  AUDIO_DAMAGED: ['파일이 손상되었습니다. 다시 내보낸 뒤 올려 주세요.', 'The file is damaged. Export it again.'],
  MIDI_TOO_LARGE: [
    'MIDI 파일이 너무 큽니다. {{maxMegabytes}}MB, 음표 {{maxNotes}}개까지 올릴 수 있습니다.',
    'This MIDI file is too large: the limits are {{maxMegabytes}} MB and {{maxNotes}} notes.',
  ],
  PROJECT_EMPTY: ['클립이 없어 렌더링할 소리가 없습니다.', 'There is no clip to render.'],
  NOTHING_AUDIBLE: [
    '들리는 트랙이 없습니다. 음소거와 솔로를 확인해 주세요.',
    'No track is audible. Check mute and solo.',
  ],
  ROUTING_LOOP: [
    '소리가 자기 자신에게 되돌아오는 연결은 만들 수 없습니다.',
    'That would feed a track back into itself.',
  ],
  PROJECT_FULL: ['프로젝트가 한도({{max}}개)에 이르렀습니다.', 'The project has reached a limit of {{max}}.'],
  'PROJECT_FULL.tracks': ['트랙은 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} tracks.'],
  'PROJECT_FULL.buses': ['버스는 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} buses.'],
  'PROJECT_FULL.clips': [
    '클립과 테이크는 {{max}}개까지 넣을 수 있습니다.',
    'A project holds at most {{max}} clips and takes.',
  ],
  'PROJECT_FULL.points': [
    '오토메이션 점은 {{max}}개까지 넣을 수 있습니다.',
    'A project holds at most {{max}} automation points.',
  ],
  'PROJECT_FULL.markers': ['마커는 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} markers.'],
  'PROJECT_FULL.files': ['파일은 {{max}}개까지 쓸 수 있습니다.', 'A project uses at most {{max}} files.'],
  TOO_MANY_PROJECT_VERSIONS: [
    '버전은 {{max}}개까지 남길 수 있습니다. 안 쓰는 버전을 지워 주세요.',
    'A project keeps at most {{max}} versions. Delete one first.',
  ],
  VERSION_UNNAMED: ['버전 이름을 입력해 주세요.', 'Give the version a name.'],
  TAKE_NOT_PLACED: ['프로젝트에 자리가 없습니다.', 'The project has no room for it.'],
  NOT_DAWPROJECT: ['DAWproject 파일이 아니거나 손상되었습니다.', 'This is no DAWproject file, or a damaged one.'],
  DAWPROJECT_TOO_LARGE: ['프로젝트 내용(XML)이 {{maxMb}}MB를 넘습니다.', 'The project’s XML is over {{maxMb}} MB.'],
  EDIT_TARGET_GONE: ['바꾸려던 대상이 다른 곳에서 삭제되었습니다.', 'What it changed was deleted elsewhere.'],
  RENDER_NOT_HEARD: [
    '방금 다른 곳에서 바뀌어 렌더링하지 않았습니다. 바뀐 소리를 확인하고 다시 눌러 주세요.',
    'It was just changed elsewhere, so nothing was rendered. Listen to the change, and press again.',
  ],
  MICROPHONE_DENIED: [
    '마이크 사용이 막혀 있습니다. 주소창 옆의 사이트 설정에서 마이크를 허용해 주세요. 그래도 안 되면 기기 설정에서 이 브라우저의 마이크 권한을 켜 주세요.',
    'The microphone is blocked. Allow it in the site settings beside the address bar, and if need be for this browser in your system settings.',
  ],
  MICROPHONE_MISSING: [
    '마이크를 찾지 못했습니다. 연결을 확인해 주세요.',
    'No microphone was found. Check that it is plugged in.',
  ],
  MICROPHONE_BUSY: [
    '마이크를 열지 못했습니다. 마이크를 쓰는 다른 앱을 닫고 다시 해 주세요.',
    'The microphone would not open. Close any other app that uses it, and try again.',
  ],
  MICROPHONE_INSECURE: [
    '이 주소에서는 브라우저가 마이크를 열어 주지 않습니다. https 주소로 접속해 주세요.',
    'The browser gives no microphone at this address. Open the site over https.',
  ],
  LATENCY_NOT_HEARD: [
    '측정음이 들리지 않았습니다. 소리를 키우고 이어폰을 마이크에 대고 다시 해 주세요.',
    'The chirps were not heard. Turn the sound up, hold an earphone to the microphone, and try again.',
  ],
  PROJECT_UNSAVED: [
    '변경 내용이 아직 저장되지 않았습니다. 저장 상태를 확인해 주세요.',
    'Your edits are not saved yet. Check the save status.',
  ],
  ARRANGEMENT_TOO_NEW: [
    '더 새로운 버전에서 저장한 작업이라 열 수 없습니다. 내용은 그대로 남아 있습니다. 새로 고침해도 같으면 문의해 주세요.',
    'This work was saved by a newer version, and is left as it is. Reload the page, and contact us if it still does not open.',
  ],
  COVER_DOUBTED: [
    '파일에 확인할 점이 있습니다. 안내를 읽고 다시 시도해 주세요.',
    'Something seems wrong with the files. Read the notice, and try again.',
  ],
  TRACK_UNREADABLE: [
    "'{{trackName}}' 트랙의 파일을 읽을 수 없습니다. 파일을 다시 올리거나 트랙을 삭제해 주세요.",
    "The file of track '{{trackName}}' cannot be read. Upload it again, or delete the track.",
  ],
  UNSUPPORTED_CHANNELS: [
    '{{channels}}채널 파일은 지원하지 않습니다. 모노부터 5.1채널까지 올릴 수 있습니다.',
    '{{channels}} channels are too many: use mono to 5.1.',
  ],
  UNSUPPORTED_SAMPLE_RATE: [
    '샘플레이트 {{sampleRateHz}}Hz는 지원하지 않습니다. 8~192kHz로 내보내 주세요.',
    'A sample rate of {{sampleRateHz}} Hz is outside 8 to 192 kHz.',
  ],
  MIDI_NOT_HERE: [
    'MIDI 파일은 멀티트랙 편집기에서만 쓸 수 있습니다. 오디오 파일을 올려 주세요.',
    'Only the multitrack editor plays MIDI. Upload an audio file here.',
  ],
  NO_FREE_REVISION: [
    '이 결과의 무료 수정을 더 쓸 수 없습니다. 새로고침하면 새 작업의 비용이 보입니다.',
    'That result has no free revision left. Reload to see what a new job costs.',
  ],
  LAST_ADMIN: [
    '하나뿐인 관리자는 탈퇴할 수 없습니다. 먼저 다른 사용자를 관리자로 지정해 주세요.',
    'The only admin cannot be deleted. Make another user an admin first.',
  ],
  CARD_REFUSED: [
    '카드를 등록하지 못했습니다 ({{providerCode}}). 다른 카드로 다시 해 주세요.',
    'The card could not be registered ({{providerCode}}). Try another.',
  ],
  COVER_FORMAT: ['커버는 JPG나 PNG 파일이어야 합니다.', 'A cover must be a JPEG or PNG file.'],
  COVER_DAMAGED: [
    '그림이 손상되었거나 한 변이 {{maxPx}}px를 넘습니다.',
    'The picture is damaged, or over {{maxPx}} px a side.',
  ],
  COVER_TOO_LARGE: ['커버는 {{maxMb}}MB까지 올릴 수 있습니다.', 'A cover may be at most {{maxMb}} MB.'],
  NOT_TAGGABLE: ['ZIP 파일에는 태그를 넣을 수 없습니다.', 'A ZIP takes no tags.'],
  TRIM_TOO_SHORT: ['자르고 남는 길이가 1초보다 짧습니다.', 'The trim leaves under a second.'],
  LINK_CLOSED: ['기간이 끝났거나 해제된 링크입니다.', 'This link has expired or was revoked.'],
  LINK_LOCKED: ['비밀번호가 필요한 링크입니다.', 'This link needs its password.'],
  WRONG_LINK_PASSWORD: ['비밀번호가 맞지 않습니다.', 'The password is wrong.'],
  NOTHING_TO_HEAR: [
    '스템이나 프로젝트 파일은 다운로드를 허용해야 공유할 수 있습니다.',
    'Stems and project files can only be shared for download.',
  ],
  TOO_MANY_LINKS: [
    '링크는 {{max}}개까지 열어 둘 수 있습니다. 쓰지 않는 링크를 해제해 주세요.',
    'At most {{max}} links may be open. Revoke one that you no longer need.',
  ],
  TOO_MANY_LINK_VERSIONS: [
    '한 링크에는 버전을 {{max}}개까지 넣을 수 있습니다. 새 링크를 만들어 주세요.',
    'A link takes {{max}} versions. Make a new link.',
  ],
  SONG_CHANGED: [
    '그사이 이 곡에 새 작업이 생겨 삭제하지 않았습니다. 확인한 뒤 다시 삭제해 주세요.',
    'This song has newer work, so it was not deleted. Look at it, and delete it again.',
  ],
  ALBUM_FULL: ['앨범에는 {{max}}곡까지 넣을 수 있습니다.', 'An album takes {{max}} songs.'],
  TOO_MANY_COMMENTS: ['한 링크에는 댓글을 {{max}}개까지 달 수 있습니다.', 'A link takes {{max}} comments.'],
  MAIL_OFF: [
    '이 서비스는 메일을 보내지 않습니다. 운영자에게 문의해 주세요.',
    'This studio sends no mail. Ask its operator.',
  ],
  MAIL_LINK_INVALID: ['기간이 끝났거나 이미 사용한 링크입니다.', 'This link has expired, or has been used.'],
  EMAIL_UNCONFIRMED: [
    '먼저 가입할 때 받은 메일의 링크로 주소를 확인해 주세요.',
    'First confirm your address, by the link that was mailed to it.',
  ],
  HAND_OFF_EXPIRED: [
    '작업을 옮길 수 있는 시간이 지났습니다. 카카오톡에서 ‘브라우저로 열기’를 다시 눌러 주세요.',
    'The time to bring your work over has passed. Press “Open in browser” in KakaoTalk again.',
  ],
  WHOLE_REFUND_ONLY: [
    '이 카드는 부분 취소가 되지 않아 전액만 환불할 수 있습니다.',
    'This card cannot be paid back in part, only in whole.',
  ],
});
