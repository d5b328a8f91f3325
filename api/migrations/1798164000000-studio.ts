import { SqlMigration } from './sql-migration.js';

export class Studio1798164000000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE audio ADD kind text NOT NULL DEFAULT 'AUDIO';

    CREATE TABLE mixes (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      title text NOT NULL,
      audio_id uuid NOT NULL,
      fx_chain jsonb NOT NULL,
      render_id uuid,
      created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
      updated_at timestamptz NOT NULL DEFAULT clock_timestamp()
    );
    CREATE INDEX ON mixes (user_id, created_at DESC);

    CREATE TABLE presets (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      user_id uuid REFERENCES users ON DELETE CASCADE,
      name text NOT NULL,
      fx_chain jsonb NOT NULL,
      created_at timestamptz NOT NULL DEFAULT clock_timestamp()
    );
    CREATE INDEX ON presets (user_id, created_at DESC);

    CREATE TABLE projects (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      title text NOT NULL,
      bpm integer NOT NULL,
      music_key text NOT NULL,
      time_signature text NOT NULL,
      status text NOT NULL,
      arrangement jsonb NOT NULL,
      revision integer NOT NULL DEFAULT 1,
      last_save_id text,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );
    CREATE INDEX ON projects (user_id, updated_at DESC);
  `;
}
