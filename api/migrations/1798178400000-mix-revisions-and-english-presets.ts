import { SqlMigration } from './sql-migration.js';

export class MixRevisionsAndEnglishPresets1798178400000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE mixes ADD revision integer NOT NULL DEFAULT 1;
    ALTER TABLE presets ADD english jsonb;
  `;
}
