import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits';
import { defineTexts, type Translate, type Wording } from '../../i18n/texts';
import type { Catalog } from '../plans/billing';

/** Fills `{{…}}` with the catalog's limits, and with each tool's cost under its id. */
export type Sentence = (catalog: Catalog) => string;

/** What only some installs offer. */
type Condition = 'hasPayment' | 'hasAutoRenew' | 'hasKakaoLogin' | 'hasEmailLogin' | 'hasMail';

export interface SectionSource {
  heading: Wording;
  body: Wording[];
  onlyIf?: Condition;
}

export interface Section {
  id: string;
  heading: Sentence;
  body: Sentence[];
  onlyIf?: Condition;
}

const FIXED_LIMITS = {
  maxAlbumSongs: MAX_ALBUM_SONGS,
  maxLinkDays: LINK_LIMITS.mostDays,
  commentDays: LINK_LIMITS.keptDays,
};

function sentenceOf(t: Translate<string>, key: string): Sentence {
  return ({ limits, tools }) =>
    t(key, { ...FIXED_LIMITS, ...limits, ...Object.fromEntries(tools.map(({ id, cost }) => [id, cost])) });
}

/** Long texts keep their order, so they are keyed by position. */
export function defineSections(name: string, sources: SectionSource[]): Section[] {
  return sources.map(({ heading, body, onlyIf }, index) => {
    const id = `${name}-${index + 1}`;
    const { t } = defineTexts<string>(`guide-${id}`, { heading, ...Object.fromEntries(body.entries()) });
    return { id, onlyIf, heading: sentenceOf(t, 'heading'), body: body.map((_, at) => sentenceOf(t, String(at))) };
  });
}

export const offeredBy = (catalog: Catalog, sections: Section[]): Section[] =>
  sections.filter(({ onlyIf }) => !onlyIf || catalog[onlyIf]);

export interface Topic {
  /** Lowest first. Tools take 20 to 79. */
  order: number;
  /** The page that it explains. */
  to?: string;
  guide: Section;
  faq: Section[];
}

/** One section of the guide and its questions in the FAQ. Every file in `topics/` exports one. */
export function defineTopic(
  name: string,
  source: Pick<Topic, 'order' | 'to'> & SectionSource & { faq: SectionSource[] },
): Topic {
  const [guide, ...faq] = defineSections(name, [source, ...source.faq]);
  return { order: source.order, to: source.to, guide, faq };
}
