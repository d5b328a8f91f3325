// A build of its own, so that the app shares no chunk with it and a change to the app does not rebuild it.
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  base: '/explorer/',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/explorer',
    emptyOutDir: true,
    chunkSizeWarningLimit: Infinity,
    // React's "use client" means nothing in a page without a server renderer.
    rolldownOptions: { onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning) },
    reportCompressedSize: false,
  },
});
