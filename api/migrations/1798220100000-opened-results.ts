import { SqlMigration } from './sql-migration.js';

export class OpenedResults1798220100000 extends SqlMigration {
  protected readonly sql = `
    -- The project that a result was opened as.
    CREATE TABLE opened_results (
      job_id uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
      project_id uuid NOT NULL UNIQUE REFERENCES projects ON DELETE CASCADE
    );
  `;
}
