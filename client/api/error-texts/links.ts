import type { Wording } from '../../i18n/texts';

/** Listening links and their comments. */
export const LINKS = {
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
  TOO_MANY_COMMENTS: ['한 링크에는 댓글을 {{max}}개까지 달 수 있습니다.', 'A link takes {{max}} comments.'],
} satisfies Record<string, Wording>;
