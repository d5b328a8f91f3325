import { defineTexts } from '../i18n/texts';

const texts = defineTexts('fields', {
  'name.amountKrw': ['금액', 'Amount'],
  'name.bpm': ['BPM', 'BPM'],
  'name.code': ['코드', 'Code'],
  'name.content': ['내용', 'Text'],
  'name.description': ['설명', 'Description'],
  'name.fxChain': ['이펙트 체인', 'Effect chain'],
  'name.message': ['내용', 'Message'],
  'name.name': ['이름', 'Name'],
  'name.nickname': ['닉네임', 'Nickname'],
  'name.reason': ['사유', 'Reason'],
  'name.search': ['검색어', 'Search'],
  'name.stems': ['스템', 'Stems'],
  'name.subject': ['제목', 'Subject'],
  'name.tags': ['태그', 'Tags'],
  'name.title': ['제목', 'Title'],
  'name.text': ['내용', 'Text'],
  'name.linkPassword': ['비밀번호', 'Password'],
  'name.year': ['발매 연도', 'Year'],
  'name.trackNumber': ['트랙 번호', 'Track number'],
  'name.trackCount': ['전체 곡 수', 'Tracks in all'],
  'name.artist': ['아티스트', 'Artist'],
  'name.lyrics': ['가사', 'Lyrics'],
  'name.credits': ['그 밖의 크레딧', 'Other credits'],
  'name.songs': ['수록곡', 'Songs'],
  'name.tracks': ['트랙', 'Tracks'],

  empty: ['{{field}}: 비워 둘 수 없습니다.', '{{field}}: this cannot be empty.'],
  'min.string': [
    '{{field}}: {{bound, number}}자 이상 입력해 주세요.',
    '{{field}}: at least {{bound, number}} characters.',
  ],
  'max.string': [
    '{{field}}: {{bound, number}}자 이내로 입력해 주세요.',
    '{{field}}: at most {{bound, number}} characters.',
  ],
  'max.array': ['{{field}}: {{bound, number}}개까지 넣을 수 있습니다.', '{{field}}: at most {{bound, number}}.'],
  'min.number': ['{{field}}: {{bound, number}} 이상이어야 합니다.', '{{field}}: at least {{bound, number}}.'],
  'max.number': ['{{field}}: {{bound, number}} 이하여야 합니다.', '{{field}}: at most {{bound, number}}.'],
  other: ['{{field}}: 입력한 내용을 다시 확인해 주세요.', '{{field}}: please check what you entered.'],
});

export interface FieldRefusal {
  /** Its path in the input, such as `tags.3`. */
  field: string;
  rule?: string;
  bound?: number;
}

/** Names the field, by the innermost part of its path that has a name, and says which bound it broke. */
export function describeField({ field: path, rule = '', bound = 0 }: FieldRefusal): string {
  const nameKey = path
    .split('.')
    .map((part) => `name.${part}`)
    .findLast((key) => texts.has(key));
  const isEmpty = /^min\.(string|array)$/.test(rule) && bound === 1;
  return texts.t(isEmpty ? 'empty' : texts.has(rule) ? rule : 'other', {
    field: nameKey ? texts.t(nameKey) : path,
    bound,
  });
}
