import { SqlMigration } from './sql-migration.js';

export class SeparationModel1798220000000 extends SqlMigration {
  protected readonly sql = `
    -- One row: what the workers last said of their model.
    CREATE TABLE separation_model (id boolean PRIMARY KEY DEFAULT true CHECK (id), status jsonb NOT NULL);
  `;
}
