import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('notices', {
  title: ['공지사항', 'Notices'],
  description: ['새 기능과 점검 소식을 전합니다.', 'News of features and maintenance.'],
  none: ['아직 공지가 없습니다', 'No notices yet'],
  views: ['조회 {{count, number}}', '{{count, number}} views', '1 view'],
  edited: ['{{date}} 수정', 'Edited {{date}}'],
  back: ['목록으로', 'All notices'],
  write: ['공지 작성', 'Write a notice'],
  editTitle: ['공지 수정', 'Edit the notice'],
  edit: ['수정', 'Edit'],
  delete: ['삭제', 'Delete'],
  deleteQuestion: ['공지를 삭제할까요?', 'Delete this notice?'],
  deleteHint: ['삭제한 공지는 되돌릴 수 없습니다.', 'This cannot be undone.'],
  subject: ['제목', 'Title'],
  content: ['내용', 'Text'],
  tags: ['태그', 'Tags'],
  tagsHint: ['쉼표로 구분합니다.', 'Separate them with commas.'],
  post: ['게시하기', 'Post'],
  save: ['저장', 'Save'],
  cancel: ['취소', 'Cancel'],
  writeFailed: ['작성 실패', 'Not saved'],
});
