// For TypeORM's own command: `npx typeorm -d dist/ormconfig.js migration:show`.
import { createDataSource } from './api/domain/database.js';

export default createDataSource(process.env.DATABASE_URL);
