import { SqlMigration } from './sql-migration.js';

export class AccountRemoval1798182000000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE users ADD removal_at timestamptz;
    CREATE INDEX ON users (removal_at) WHERE removal_at IS NOT NULL;
  `;
}
