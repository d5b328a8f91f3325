import react from '@vitejs/plugin-react';
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vite';

const here = (relativePath: string): string => path.join(import.meta.dirname, relativePath);

export default defineConfig({
  root: here('client'),
  cacheDir: here('.cache/vite'),
  plugins: [react()],
  server: { fs: { allow: [here('client'), here('audio/core'), here('dist'), realpathSync(here('node_modules'))] } },
  worker: { format: 'es' },
  build: {
    outDir: here('dist/client'),
    emptyOutDir: true,
    // The content security policy allows no script or font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
});
