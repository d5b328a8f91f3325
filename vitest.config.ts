import { defineConfig } from 'vitest/config';
import { provideFfmpeg } from './cli/launcher/programs.js';

provideFfmpeg();
// No server that a test starts may fetch a model.
process.env.ULLIM_MODEL_DOWNLOAD = 'false';

const shared = {
  // Two builds of graphql in one process reject each other's types.
  resolve: { alias: { graphql: 'graphql/index.js' } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        ...shared,
        test: {
          name: 'unit',
          include: ['{audio,cli,docker}/**/*.test.ts'],
          // Files share the loaded engine and its threads, which would take each a second to start.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        ...shared,
        test: {
          // These replace modules and globals, or start servers of their own.
          name: 'isolated',
          include: ['{bench,client}/**/*.test.{ts,tsx}', 'releases/histories.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        ...shared,
        test: {
          name: 'server',
          include: ['{api,jobs,workflows}/**/*.test.ts', 'releases/{schema,sound,stored-work}.test.ts'],
          globalSetup: 'api/testing/services.ts',
          // Files share nothing but loaded code, which takes seconds to load.
          isolate: false,
          expect: { poll: { timeout: 60_000 } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
