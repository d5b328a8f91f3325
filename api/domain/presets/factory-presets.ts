import { NIL, v5 as namedUuid } from 'uuid';
import { FACTORY_PRESETS } from '../../../audio/core/presets/factory.js';
import { type Context, lock, transaction } from '../context.js';
import { later } from '../time.js';
import { Preset } from './preset.js';
import { searchable, searchFieldsOf } from './search-terms.js';

/** The same in every install, so that a link to a factory preset works anywhere. */
const idOf = (key: string): string => namedUuid(`factory preset ${key}`, NIL);

/** Brings the stored ones up to this release's table, and keeps their counts and what admins marked. */
export function installFactoryPresets(ctx: Context): Promise<void> {
  return transaction(ctx, async (tx) => {
    await lock(tx, 'factory presets');
    const stored = await tx.db.findBy(Preset, { isFactory: true, isShared: true });
    const now = tx.app.now();
    const presets = FACTORY_PRESETS.map(({ key, ...preset }, index) => {
      const id = idOf(key);
      // A millisecond apart, so that they list in the table's order.
      const { isArtistPick = false, sharedAt = later(now, -index) } = stored.find((row) => row.id === id) ?? {};
      const listing = { ...preset, tags: preset.tags.map(searchable), isArtistPick };
      return { ...listing, ...searchFieldsOf(listing), id, sharedAt, isFactory: true, isShared: true };
    });
    await tx.db.upsert(Preset, presets, ['id']);
  });
}
