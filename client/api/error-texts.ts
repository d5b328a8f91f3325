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
  BAD_INPUT: ['입력한 내용을 다시 확인해 주세요.', 'Please check what you entered.'],

  'BAD_INPUT.email': ['이메일 주소를 확인해 주세요.', 'Please check the email address.'],
  'BAD_INPUT.password': ['비밀번호는 8자 이상 200자 이하로 입력해 주세요.', 'A password has 8 to 200 characters.'],
  'BAD_INPUT.nickname': ['닉네임은 30자 이내로 입력해 주세요.', 'A nickname has 1 to 30 characters.'],
  EMAIL_TAKEN: ['이미 가입된 이메일입니다.', 'This email already has an account.'],
  WRONG_CREDENTIALS: ['이메일 또는 비밀번호가 맞지 않습니다.', 'The email or the password is wrong.'],
  EMAIL_LOGIN_OFF: ['이메일 로그인을 사용할 수 없습니다.', 'Email login is turned off.'],

  PLAN_REQUIRED: ['플랜 업그레이드가 필요합니다', 'This needs a plan upgrade'],
  INSUFFICIENT_CREDITS: [
    '크레딧이 부족합니다. {{required}} 크레딧이 필요한데 {{available}} 크레딧이 남아 있습니다.',
    'Not enough credits: this costs {{required}}, and you have {{available}}.',
  ],
  TOO_MANY_JOBS: ['작업은 한 번에 {{max}}개까지 대기할 수 있습니다.', 'At most {{max}} jobs may wait at once.'],
  JOB_NOT_COMPLETED: ['아직 결과가 없는 작업입니다.', 'This job has no result.'],
  RESULT_EXPIRED: ['보관 기간이 지난 결과입니다.', 'This result has expired.'],
  JOB_FAILED: ['처리 중 오류가 발생했습니다.', 'Something went wrong while it was processed.'],
  AUDIO_MISSING: [
    '올린 파일이 서버에 없습니다. 다시 올려 주세요.',
    'The uploaded file is gone. Please upload it again.',
  ],
  STORAGE_UNAVAILABLE: [
    '서버의 저장 공간이 부족합니다. 잠시 후 다시 시도해 주세요.',
    'The server has no room to store this. Please try again later.',
  ],
  DOWNLOAD_FAILED: ['다운로드 중 오류가 발생했습니다', 'The download failed'],
  PLAYBACK_FAILED: [
    '소리를 재생하지 못했습니다. 다시 시도해 주세요.',
    'The audio could not be played. Please try again.',
  ],

  FILE_TOO_LARGE: ['파일은 {{maxMb}}MB까지 올릴 수 있습니다.', 'A file may be at most {{maxMb}} MB.'],
  NOT_AUDIO: [
    '오디오 파일로 읽을 수 없습니다. WAV, AIFF, FLAC, MP3, M4A, OGG 파일을 올려 주세요.',
    'This cannot be read as audio. Upload a WAV, AIFF, FLAC, MP3, M4A or OGG file.',
  ],
  AUDIO_TOO_LONG: [
    '{{maxMinutes}}분이 넘는 곡은 올릴 수 없습니다.',
    'A song may be at most {{maxMinutes}} minutes long.',
  ],
  AUDIO_TOO_SHORT: [
    '너무 짧습니다. {{minSeconds}}초 이상이어야 합니다.',
    'This is too short: it needs at least {{minSeconds}} s.',
  ],
  AUDIO_SILENT: ['소리가 들어 있지 않은 파일입니다.', 'This file is silent.'],
  AUDIO_DAMAGED: ['파일이 손상되었습니다. 다시 내보낸 뒤 올려 주세요.', 'The file is damaged. Export it again.'],
  MIDI_TOO_LARGE: [
    'MIDI 파일이 너무 큽니다. {{maxMegabytes}}MB, 음표 {{maxNotes}}개까지 올릴 수 있습니다.',
    'This MIDI file is too large: the limits are {{maxMegabytes}} MB and {{maxNotes}} notes.',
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
});
