import { SqlMigration } from './sql-migration.js';

export class UploadAddresses1798171200000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE audio ADD uploaded_from uuid;
    CREATE INDEX ON audio (uploaded_from) WHERE uploaded_from IS NOT NULL;
  `;
}
