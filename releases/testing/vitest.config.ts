// `npm run keep-release` drives an install as the tests do, so it runs under Vitest.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { graphql: 'graphql/index.js' } },
  test: { include: ['releases/testing/keep*.ts'], globalSetup: 'api/testing/services.ts', testTimeout: 1_800_000 },
});
