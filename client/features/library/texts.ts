import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('library', {
  title: ['보관함', 'Library'],
  description: [
    '올린 파일과 그것으로 만든 결과, 프로젝트, 링크를 곡별로 모았습니다.',
    'Your uploads, with the results, projects and links that were made of them, song by song.',
  ],
  storage: ['저장 공간', 'Storage'],
  storageUsed: ['{{max}} 중 {{used}} 사용', '{{used}} of {{max}} used'],
  search: ['곡이나 파일 이름', 'Song or file name'],
  empty: ['아직 곡이 없습니다', 'No songs yet'],
  emptyHint: ['어느 도구에든 파일을 올리면 여기에 모입니다.', 'Whatever you upload to any tool is gathered here.'],
  start: ['시작하기', 'Get started'],
  noneFound: ['찾는 곡이 없습니다', 'No song matches'],
  keptUntil: ['{{date}}까지 보관', 'Kept until {{date}}'],

  'count.RESULT': ['결과 {{count}}개', '{{count}} results', '1 result'],
  'count.PROJECT': ['프로젝트 {{count}}개', '{{count}} projects', '1 project'],
  'count.MIX': ['Pro 믹스 {{count}}개', '{{count}} Pro mixes', '1 Pro mix'],
  'count.LINK': ['공유 링크 {{count}}개', '{{count}} shared links', '1 shared link'],
  'count.UPLOAD': ['올린 파일 {{count}}개', '{{count}} uploads', '1 upload'],
  manageLink: ['링크 관리', 'Manage'],
  open: ['열기', 'Open'],

  loadFailed: ['곡을 불러오지 못했습니다', 'The song could not be loaded'],
  rename: ['이름 바꾸기', 'Rename'],
  name: ['곡 이름', 'Song name'],
  nameHint: ['파일과 프로젝트의 이름은 그대로 둡니다.', 'Its files and projects keep their own names.'],
  save: ['저장', 'Save'],
  delete: ['곡 삭제', 'Delete the song'],
  deleteQuestion: ["'{{title}}' 곡을 삭제할까요?", "Delete '{{title}}'?"],
  deleteHint: [
    '함께 지워지는 것: {{parts}}. 되돌릴 수 없습니다. 진행 중인 작업은 취소하고 크레딧을 돌려 드립니다. 다른 곡이나 앨범이 쓰는 파일은 남습니다.',
    'This removes {{parts}}, and cannot be undone. A running job is cancelled and refunded. A file that another song or an album uses stays.',
  ],
  deleted: ['곡을 삭제했습니다', 'The song is deleted'],
});
