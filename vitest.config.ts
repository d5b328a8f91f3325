import { defineConfig } from 'vitest/config';
import { provideFfmpeg } from './cli/launcher/programs.js';

provideFfmpeg();
// No server that a test starts may fetch a model.
process.env.ULLIM_MODEL_DOWNLOAD = 'false';

/** These only end a test that hangs, so they are far above what a slow, busy machine needs. */
const PATIENCE = { testTimeout: 300_000, hookTimeout: 300_000 };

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
          ...PATIENCE,
        },
      },
      {
        ...shared,
        test: {
          // These replace modules and globals, or start servers of their own.
          name: 'isolated',
          include: ['{bench,client}/**/*.test.{ts,tsx}', 'releases/histories.test.ts'],
          ...PATIENCE,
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
          expect: { poll: { timeout: 180_000 } },
          ...PATIENCE,
        },
      },
    ],
  },
});
