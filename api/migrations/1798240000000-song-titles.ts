import { SqlMigration } from './sql-migration.js';

export class SongTitles1798240000000 extends SqlMigration {
  protected readonly sql = `ALTER TABLE audio ADD song_title text;`;
}
