import type { MixingGenreId } from '../../../audio/core/automix/genres';
import type { BalanceReason } from '../../../audio/core/automix/session/balance';
import type { MixStep } from '../../../audio/core/automix/steps';
import { graphql } from '../../generated';
import type { MixFactsFragment } from '../../generated/graphql';
import { formatFrequency, formatNumber, formatSigned } from '../../i18n/format';
import { genreTexts } from '../../i18n/genre-texts';
import { stemLabel } from './stem-labels';
import { texts } from './texts';

graphql(`
  fragment MixFacts on MixReport {
    genre
    isGenreChosen
    bpm
    silentStems
    balance {
      choice
      assumed
      reason
      spreadDb
    }
  }
`);

export function sentenceOf(step: MixStep): string {
  return texts.t(`step.${step.type}`, {
    ...step,
    ...('name' in step && { name: stemLabel(step.name) }),
    others: 'others' in step ? step.others.join(', ') : '',
    ...('bus' in step && { bus: texts.t(`bus.${step.bus}`) }),
    ...('hz' in step && { hz: formatFrequency(step.hz) }),
    ...('gainDb' in step && { gainDb: formatSigned(step.gainDb) }),
    ...('playingLufs' in step && { playingLufs: formatNumber(step.playingLufs) }),
    ...('pan' in step && {
      side: texts.t(step.pan < 0 ? 'left' : 'right'),
      percent: Math.round(100 * Math.abs(step.pan)),
    }),
  });
}

/** What the mix as a whole assumed. */
export function assumptionsOf({ genre, isGenreChosen, bpm, silentStems, balance }: MixFactsFragment): string[] {
  const { t } = texts;
  const genreKey = !isGenreChosen ? 'genreUsed' : genre === 'neutral' ? 'genreUnsure' : 'genreChosen';
  return [
    balance &&
      t(`assumed.${(balance.reason ?? balance.assumed) as BalanceReason | 'keep' | 'rebuild'}`, {
        spreadDb: formatNumber(balance.spreadDb),
      }),
    t(genreKey, { genre: genreTexts.t(genre as MixingGenreId) }),
    bpm && t('tempo', { bpm }),
    silentStems.length && t('leftOut', { names: silentStems.map(stemLabel).join(', ') }),
  ].filter((fact) => typeof fact === 'string');
}
