import { defineTexts } from '../i18n/texts';

export const texts = defineTexts('controls', {
  pageTitle: ['{{title}} · 울림', '{{title}} · Ullim'],
  close: ['닫기', 'Close'],
  cancel: ['취소', 'Cancel'],
  copy: ['{{label}} 복사', 'Copy: {{label}}'],
  search: ['검색', 'Search'],
  retry: ['다시 시도', 'Try again'],
  notifications: ['알림', 'Notifications'],
  loading: ['불러오는 중', 'Loading'],
  loadFailed: ['불러오지 못했습니다', 'This could not be loaded'],
  dialogUnavailable: [
    '창을 열지 못했습니다. 인터넷 연결을 확인한 뒤 새로고침해 주세요.',
    'That could not be opened. Check your connection, then reload.',
  ],
  reload: ['새로고침', 'Reload'],
  pages: ['페이지 이동', 'Pages'],
  previousPage: ['이전 페이지', 'Previous page'],
  nextPage: ['다음 페이지', 'Next page'],
  dropHere: ['{{label}} 파일을 끌어다 놓거나 눌러서 선택하세요', '{{label}}: drop a file here, or press to choose'],
  levelMeter: ['좌우 레벨 미터', 'Left and right level'],
  clip: ['CLIP', 'CLIP'],
  typeValue: ['{{label}} 값 입력', 'Type a value for {{label}}'],
  position: ['{{position}} / {{duration}}', '{{position}} of {{duration}}'],
  delete: ['삭제', 'Delete'],
  deleteNamed: ['{{name}} 삭제', 'Delete {{name}}'],
});
