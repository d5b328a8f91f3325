import { useTranslation } from 'react-i18next';
import { i18next } from './language';

/** A value that has not loaded yet would show as its placeholder, so none may be undefined. */
export type TextValues = Record<string, string | number>;

export type Wording = [ko: string, en: string, enWhenCountIsOne?: string];

export type Translate<Key extends string> = (key: Key, values?: TextValues) => string;

export interface Texts<Key extends string> {
  namespace: string;
  /** For code outside components; a component calls `useTexts`, so that it follows the language. */
  t: Translate<Key>;
  /** Narrows a key that was built from a server's string. */
  has(key: string): key is Key;
}

export type TextKey<T> = T extends Texts<infer Key> ? Key : never;

/** Registers one i18next namespace when its module loads. */
export function defineTexts<Key extends string>(namespace: string, entries: Record<Key, Wording>): Texts<Key> {
  const bundles: Record<'ko' | 'en', Record<string, string | undefined>> = { ko: {}, en: {} };
  for (const [key, [ko, en, enOne]] of Object.entries<(string | undefined)[]>(entries)) {
    bundles.ko[key] = ko;
    bundles.en[key] = en;
    if (enOne) bundles.en[`${key}_one`] = enOne;
  }
  for (const [language, bundle] of Object.entries(bundles)) i18next.addResourceBundle(language, namespace, bundle);
  return {
    namespace,
    t: (key, values) =>
      i18next.t(key as string, { ns: namespace, replace: values, count: values?.count as number | undefined }),
    has: (key): key is Key => Object.hasOwn(entries, key),
  };
}

export function useTexts<Key extends string>(texts: Texts<Key>): Translate<Key> {
  useTranslation(texts.namespace);
  return texts.t;
}
