import { defineTexts } from '../i18n/texts';

export const texts = defineTexts('sync', {
  unsaved: ['저장 대기 중', 'Not saved yet'],
  saving: ['저장 중…', 'Saving…'],
  justNow: ['방금 저장됨', 'Just saved'],
  secondsAgo: ['{{seconds}}초 전 저장됨', 'Saved {{seconds}} s ago'],
  minutesAgo: ['{{minutes}}분 전 저장됨', 'Saved {{minutes}} min ago'],
  at: ['{{time}} 저장됨', 'Saved {{time}}'],
  failed: ['저장 실패: {{reason}}', 'Save failed: {{reason}}'],
  busy: ['요청이 많아 잠시 뒤에 저장합니다', 'Too many requests: it will be saved in a moment'],
  offline: [
    '오프라인: 이 브라우저에 보관했다가 연결되면 저장합니다',
    'Offline: kept in this browser until you are back',
  ],
  unkept: [
    '저장되지 않았고 브라우저 저장 공간도 가득 찼습니다. 탭을 닫지 마세요',
    'Not saved, and browser storage is full. Keep this tab open',
  ],
  restored: ['저장되지 않았던 변경 내용을 되살렸습니다.', 'Your unsaved edits were restored.'],
  refused: ['반영하지 못한 변경이 있습니다', 'An edit was not applied'],
  nothingToUndo: ['다른 곳에서 다시 바뀐 내용이라 그대로 두었습니다.', 'It was changed again elsewhere, so it stays.'],
  undo: ['실행 취소', 'Undo'],
  redo: ['다시 실행', 'Redo'],
});
