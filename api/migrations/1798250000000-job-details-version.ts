import { SqlMigration } from './sql-migration.js';

export class JobDetailsVersion1798250000000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE jobs ADD details_version integer NOT NULL DEFAULT 0;
    CREATE FUNCTION count_job_details() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.details_version := OLD.details_version + 1; RETURN NEW; END
    $$;
    CREATE TRIGGER counts_details BEFORE UPDATE OF input, report, preview ON jobs FOR EACH ROW
      EXECUTE FUNCTION count_job_details();`;
}
