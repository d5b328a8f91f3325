import type { Wording } from '../../i18n/texts';

/** Presets and their files. */
export const PRESETS = {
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
} satisfies Record<string, Wording>;
