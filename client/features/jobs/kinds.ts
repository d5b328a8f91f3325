import type { JobKind } from '../../generated/graphql';
import { defineTexts, type Wording } from '../../i18n/texts';

/** For each kind of job: the page that shows it, its name, and what is said when it fails. */
export const JOB_KINDS: Record<JobKind, { page: string; name: Wording; failed: Wording }> = {
  AI_MASTERING: {
    page: '/mastering/ai',
    name: ['AI 마스터링', 'AI Mastering'],
    failed: ['마스터링 처리 중 오류가 발생했습니다', 'Mastering failed'],
  },
  PRO_MASTERING: {
    page: '/mastering/pro',
    name: ['PRO 마스터링', 'PRO Mastering'],
    failed: ['PRO 마스터링 처리 중 오류가 발생했습니다', 'PRO Mastering failed'],
  },
  AI_MIXING: {
    page: '/mixing/ai',
    name: ['AI 믹싱', 'AI Mixing'],
    failed: ['믹싱 처리 중 오류가 발생했습니다', 'Mixing failed'],
  },
  SEPARATION_PASSAGE: {
    page: '/mixing/ai',
    name: ['스템 미리 듣기', 'Trial of stems'],
    failed: ['미리 듣기를 만들지 못했습니다', 'The passage could not be made'],
  },
  MIXING_CHAIN: {
    page: '/mixing/chain',
    name: ['AI 믹싱 체인', 'AI Mixing Chain'],
    failed: ['믹싱 체인 처리 중 오류가 발생했습니다', 'The Mixing Chain failed'],
  },
  PRO_MIXING: { page: '/mixing/pro', name: ['Pro 믹싱', 'Pro Mixing'], failed: ['렌더링 실패', 'The render failed'] },
  PROJECT_MIX: {
    page: '/daw/projects',
    name: ['자동 믹스', 'Automatic mix'],
    failed: ['자동 믹스에 실패했습니다', 'The automatic mix failed'],
  },
  ALBUM: {
    page: '/mastering/album',
    name: ['앨범 마스터링', 'Album Mastering'],
    failed: ['앨범을 마스터링하지 못했습니다', 'The album could not be mastered'],
  },
  COVER: { page: '/cover', name: ['커버', 'Cover'], failed: ['커버를 만들지 못했습니다', 'The cover failed'] },
  TRANSPOSE: {
    page: '/cover',
    name: ['키 변경', 'Key change'],
    failed: ['키를 바꾸지 못했습니다', 'The key change failed'],
  },
  VOCAL: {
    page: '/cover',
    name: ['보컬 도구', 'Vocal tools'],
    failed: ['보컬을 다듬지 못했습니다', 'The vocal tools failed'],
  },
  RENDER: {
    page: '/daw/pro',
    name: ['프로젝트 렌더링', 'Project render'],
    failed: ['렌더링 실패', 'The render failed'],
  },
};

export const kindTexts = defineTexts(
  'jobKinds',
  Object.fromEntries(
    Object.entries(JOB_KINDS).flatMap(([kind, { name, failed }]) => [
      [`name.${kind}`, name],
      [`failed.${kind}`, failed],
    ]),
  ) as Record<`${'name' | 'failed'}.${JobKind}`, Wording>,
);
