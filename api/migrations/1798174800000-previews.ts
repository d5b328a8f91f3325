import { SqlMigration } from './sql-migration.js';

export class Previews1798174800000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE jobs ADD preview jsonb;
    CREATE INDEX ON jobs (finished_at) WHERE preview IS NOT NULL;
  `;
}
