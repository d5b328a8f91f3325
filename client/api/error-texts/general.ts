import type { Wording } from '../../i18n/texts';

/** Any request, and any job. */
export const GENERAL = {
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
  TOO_MANY_SOCKETS: ['열려 있는 탭이 너무 많습니다. 몇 개를 닫아 주세요.', 'Too many tabs are open. Close a few.'],
  TOO_MANY_SUBSCRIPTIONS: [
    '실시간으로 보고 있는 항목이 너무 많습니다. 다른 탭을 닫아 주세요.',
    'Too many things are being watched live. Close some other tabs.',
  ],
  WORK_TIME_USED: [
    '업로드, 미리 듣기, 렌더링 같은 무료 처리는 한 시간에 {{maxMinutes}}분까지 쓸 수 있습니다. {{retryAfterMinutes}}분 뒤에 다시 해 주세요.',
    'Free work, such as uploads, previews and renders, may take {{maxMinutes}} minutes an hour. Try again in {{retryAfterMinutes}} min.',
  ],
  BAD_INPUT: ['입력한 내용을 다시 확인해 주세요.', 'Please check what you entered.'],
  BAD_REQUEST: [
    '요청을 처리할 수 없습니다. 내용이 너무 길지 않은지 확인해 주세요.',
    'The request was refused. It may be too long.',
  ],
  TOO_MANY_JOBS: ['작업은 한 번에 {{max}}개까지 대기할 수 있습니다.', 'At most {{max}} jobs may wait at once.'],
  JOB_NOT_COMPLETED: ['아직 결과가 없는 작업입니다.', 'This job has no result.'],
  RESULT_EXPIRED: ['보관 기간이 지난 결과입니다.', 'This result has expired.'],
  JOB_FAILED: [
    '서버에서 예상하지 못한 문제가 생겼습니다. 다시 시도해 주세요.',
    'The server met an unexpected fault. Please try again.',
  ],
  DOWNLOAD_FAILED: ['다운로드 중 오류가 발생했습니다', 'The download failed'],
  PLAYBACK_FAILED: [
    '소리를 재생하지 못했습니다. 다시 시도해 주세요.',
    'The audio could not be played. Please try again.',
  ],
  COVER_DOUBTED: [
    '파일에 확인할 점이 있습니다. 안내를 읽고 다시 시도해 주세요.',
    'Something seems wrong with the files. Read the notice, and try again.',
  ],
  NO_FREE_REVISION: [
    '이 결과의 무료 수정을 더 쓸 수 없습니다. 새로고침하면 새 작업의 비용이 보입니다.',
    'That result has no free revision left. Reload to see what a new job costs.',
  ],
  TRIM_TOO_SHORT: ['자르고 남는 길이가 1초보다 짧습니다.', 'The trim leaves under a second.'],
  ALBUM_FULL: ['앨범에는 {{max}}곡까지 넣을 수 있습니다.', 'An album takes {{max}} songs.'],
} satisfies Record<string, Wording>;
