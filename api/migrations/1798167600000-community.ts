import { SqlMigration } from './sql-migration.js';

export class Community1798167600000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE presets
      ADD description text NOT NULL DEFAULT '',
      ADD tags text[] NOT NULL DEFAULT '{}',
      ADD category text,
      ADD is_shared boolean NOT NULL DEFAULT false,
      ADD is_hidden boolean NOT NULL DEFAULT false,
      ADD is_artist_pick boolean NOT NULL DEFAULT false,
      ADD is_factory boolean NOT NULL DEFAULT false,
      ADD likes integer NOT NULL DEFAULT 0 CHECK (likes >= 0),
      ADD uses integer NOT NULL DEFAULT 0,
      ADD downloads integer NOT NULL DEFAULT 0,
      ADD trend integer NOT NULL DEFAULT 0 CHECK (trend >= 0),
      ADD search_text text NOT NULL DEFAULT '',
      ADD terms text[] NOT NULL DEFAULT '{}',
      ADD shared_at timestamptz;
    CREATE INDEX ON presets (shared_at DESC, id) WHERE is_shared AND NOT is_hidden;
    CREATE INDEX ON presets (likes DESC, shared_at DESC, id) WHERE is_shared AND NOT is_hidden;
    CREATE INDEX ON presets (downloads DESC, shared_at DESC, id) WHERE is_shared AND NOT is_hidden;
    CREATE INDEX ON presets (trend DESC, shared_at DESC, id) WHERE is_shared AND NOT is_hidden;
    CREATE INDEX ON presets (is_factory DESC, likes DESC, shared_at DESC, id) WHERE is_shared AND NOT is_hidden;
    CREATE INDEX ON presets USING gin (terms) WITH (fastupdate = off) WHERE is_shared AND NOT is_hidden;

    CREATE TABLE preset_reactions (
      preset_id uuid NOT NULL REFERENCES presets ON DELETE CASCADE,
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      kind text NOT NULL CHECK (kind IN ('likes', 'uses', 'downloads')),
      -- Null once it no longer counts toward the preset's trend.
      trending_since timestamptz,
      PRIMARY KEY (preset_id, user_id, kind)
    );
    CREATE INDEX ON preset_reactions (user_id);
    CREATE INDEX ON preset_reactions (trending_since);
  `;
}
