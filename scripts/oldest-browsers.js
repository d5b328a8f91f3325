// The oldest browsers that the studio runs in. The build lowers syntax for them, and the linter refuses what they lack.
import { createRequire } from 'node:module';

/** By their names in MDN's compatibility data. Safari 16.4 is the first with WebAssembly SIMD. */
const OLDEST = {
  safari_ios: '16.4',
  safari: '16.4',
  chrome: '111',
  chrome_android: '111',
  firefox: '121',
  firefox_android: '121',
};

export const BUILD_TARGET = [
  `ios${OLDEST.safari_ios}`,
  ...['safari', 'chrome', 'firefox'].map((browser) => browser + OLDEST[browser]),
];

/** The objects that a page reaches by a name of their own. */
const INSTANCES = { Navigator: 'navigator', Document: 'document', Crypto: 'crypto', Performance: 'performance' };

/** The first of the oldest browsers that lacks a feature, if any does. */
function browserLacking({ __compat: { support } }) {
  const has = (browser) =>
    [support[browser] ?? []].flat().some((entry) => {
      const { version_added: added, version_removed: removed, partial_implementation: isPartial } = entry;
      // A partial version counts as removed once the whole one has come.
      if (typeof added !== 'string' || (removed && !isPartial)) return false;
      if (entry.flags || entry.prefix || entry.alternative_name) return false;
      return added.replace('≤', '').localeCompare(OLDEST[browser], 'en', { numeric: true }) <= 0;
    });
  const browser = Object.keys(OLDEST).find((name) => !has(name));
  return browser && `${browser} ${OLDEST[browser]}`;
}

/** The options of ESLint's `no-restricted-globals` and `no-restricted-properties`. */
export function missingFeatures() {
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const [globals, properties] = [[], []];
  /** A member can be told by its name alone where no object of the oldest browsers has one of that name. */
  const [present, absent] = [new Set(), new Map()];
  for (const [owner, features] of Object.entries({ ...api, ...javascript.builtins })) {
    if (!features.__compat) continue;
    const ownerLack = browserLacking(features);
    if (ownerLack) globals.push({ name: owner, message: `${ownerLack} lacks it.` });
    for (const [key, feature] of Object.entries(features)) {
      const property = key.replace(/_static$/, '');
      if (!/^[a-zA-Z\d]+$/.test(property) || !feature.__compat) continue;
      const lack = browserLacking(feature);
      if (!lack) present.add(property);
      if (!lack || ownerLack) continue;
      const message = `${lack} lacks it.`;
      if (owner === 'Window') globals.push({ name: property, message });
      else properties.push({ object: INSTANCES[owner] ?? owner, property, message });
      // A name of one or two plain words could be a field of our own, and a prefixed one is used knowingly.
      if (/^(?!webkit)[a-z]+[A-Z][a-z]*[A-Z]/.test(property)) absent.set(property, message);
    }
  }
  for (const [property, message] of absent) if (!present.has(property)) properties.push({ property, message });
  return { globals, properties };
}
