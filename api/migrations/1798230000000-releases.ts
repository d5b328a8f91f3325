import { SqlMigration } from './sql-migration.js';

export class Releases1798230000000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE audio ADD own_tags jsonb, ADD tags jsonb, ADD picture jsonb;

    CREATE TABLE listening_links (
      id uuid PRIMARY KEY,
      owner_id uuid NOT NULL,
      token text NOT NULL UNIQUE,
      title text NOT NULL,
      job_ids uuid[] NOT NULL,
      project_id uuid,
      songs jsonb NOT NULL,
      cover_id uuid,
      archive_id uuid,
      password_hash text,
      allows_download boolean NOT NULL,
      access_version integer NOT NULL DEFAULT 1,
      revision integer NOT NULL DEFAULT 1,
      is_revoked boolean NOT NULL DEFAULT false,
      expires_at timestamptz NOT NULL,
      created_at timestamptz NOT NULL DEFAULT clock_timestamp()
    );
    CREATE INDEX ON listening_links (owner_id, created_at DESC);
    CREATE INDEX ON listening_links (project_id);
    CREATE INDEX ON listening_links (expires_at);

    CREATE TABLE listening_comments (
      id uuid PRIMARY KEY,
      link_id uuid NOT NULL REFERENCES listening_links ON DELETE CASCADE,
      parent_id uuid REFERENCES listening_comments ON DELETE CASCADE,
      author_key text NOT NULL,
      author_name text NOT NULL,
      is_by_owner boolean NOT NULL,
      text text NOT NULL,
      song_key text,
      version_number integer,
      start_seconds double precision,
      end_seconds double precision CHECK (end_seconds > start_seconds),
      is_resolved boolean NOT NULL DEFAULT false,
      created_at timestamptz NOT NULL DEFAULT clock_timestamp()
    );
    CREATE INDEX ON listening_comments (link_id, created_at);
    CREATE INDEX ON listening_comments (parent_id);

    ALTER TABLE users ADD is_email_unconfirmed boolean NOT NULL DEFAULT false, ADD muted_mail text[] NOT NULL DEFAULT '{}';

    CREATE TABLE outbox (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      kind text NOT NULL,
      facts jsonb NOT NULL,
      attempts integer NOT NULL DEFAULT 0,
      send_at timestamptz NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX ON outbox (send_at);

    CREATE TABLE mail_tokens (
      token_hash text PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      kind text NOT NULL,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON mail_tokens (user_id);
  `;
}
