// For TypeORM's own command: `npx typeorm -d dist/ormconfig.js migration:show`.
import { createDataSource } from './api/domain/database.js';
import { readSettings } from './api/domain/settings.js';

export default createDataSource(readSettings(process.env));
