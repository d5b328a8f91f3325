import { defineTexts } from '../../i18n/texts';

export const texts = defineTexts('projects', {
  title: ['내 프로젝트', 'My projects'],
  description: ['여러 트랙을 한 타임라인에 놓고 믹스합니다.', 'Mix many tracks on one timeline.'],
  empty: ['아직 프로젝트가 없습니다', 'No projects yet'],
  emptyHint: [
    '프로젝트를 만들고 오디오나 MIDI 파일을 트랙으로 올려 보세요.',
    'Make a project, and add audio or MIDI files as its tracks.',
  ],
  new: ['새 프로젝트', 'New project'],
  name: ['프로젝트 이름', 'Project name'],
  nameRequired: ['프로젝트 이름을 입력하세요', 'Enter a project name'],
  bpm: ['BPM', 'BPM'],
  key: ['조성', 'Key'],
  major: ['{{note}} 메이저', '{{note}} major'],
  minor: ['{{note}} 마이너', '{{note}} minor'],
  timeSignature: ['박자', 'Time signature'],
  create: ['만들기', 'Create'],
  import: ['DAWproject 가져오기', 'Import a DAWproject'],
  duplicate: ['{{title}} 복제', 'Duplicate {{title}}'],
  copyTitle: ['{{title}} 사본', 'Copy of {{title}}'],
  duplicated: ["'{{title}}' 프로젝트를 만들었습니다", "Made the project '{{title}}'"],
  trackCount: ['트랙 {{count}}개', '{{count}} tracks', '1 track'],
  createdAt: ['{{time}} 생성', 'Created {{time}}'],
  updatedAt: ['{{time}} 수정', 'Changed {{time}}'],
  'status.DRAFT': ['초안', 'Draft'],
  'status.ACTIVE': ['작업 중', 'Active'],
  'status.ARCHIVED': ['보관됨', 'Archived'],
  deleteQuestion: ["'{{title}}' 프로젝트를 삭제할까요?", "Delete the project '{{title}}'?"],
  deleteHint: [
    '되돌릴 수 없습니다. 렌더링한 결과는 작업 내역에 남습니다.',
    'This cannot be undone. Its renders stay in History.',
  ],
  archive: ['{{title}} 보관하기', 'Archive {{title}}'],
  unarchive: ['{{title}} 보관 해제', 'Unarchive {{title}}'],
  listFailed: ['프로젝트 목록을 불러올 수 없습니다', 'The projects could not be loaded'],
  createFailed: ['프로젝트 생성 실패', 'Project not created'],
  deleteFailed: ['프로젝트 삭제 실패', 'Project not deleted'],
});

export function keyName(musicKey: string): string {
  const [note, mode] = musicKey.split(' ');
  return texts.t(mode === 'minor' ? 'minor' : 'major', { note });
}
