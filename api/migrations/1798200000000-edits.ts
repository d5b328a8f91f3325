import { SqlMigration } from './sql-migration.js';

export class Edits1798200000000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE projects ADD exact_bpm double precision;

    CREATE TABLE edits (
      project_id uuid REFERENCES projects ON DELETE CASCADE,
      mix_id uuid REFERENCES mixes ON DELETE CASCADE,
      subject_id uuid GENERATED ALWAYS AS (coalesce(project_id, mix_id)) STORED,
      revision integer NOT NULL,
      id text NOT NULL,
      operations json,
      refusal jsonb,
      PRIMARY KEY (subject_id, revision),
      UNIQUE (subject_id, id)
    );
    CREATE INDEX ON edits (project_id) WHERE project_id IS NOT NULL;
    CREATE INDEX ON edits (mix_id) WHERE mix_id IS NOT NULL;
    CREATE INDEX ON edits (subject_id, revision) WHERE operations IS NOT NULL;

    CREATE TABLE project_versions (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      project_id uuid NOT NULL REFERENCES projects ON DELETE CASCADE,
      name text NOT NULL,
      document jsonb NOT NULL,
      audio_ids uuid[] NOT NULL,
      track_count integer NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX ON project_versions (project_id);
  `;
}
