import react from '@vitejs/plugin-react';
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { BUILD_TARGET } from './scripts/oldest-browsers.js';

const here = (relativePath: string): string => path.join(import.meta.dirname, relativePath);

/** The generated `graphql()` looks in one table of every document, which would put them all in the entry chunk. */
function inlineDocuments(): Plugin {
  const documents = new Map<string, string>();
  return {
    name: 'inline-graphql-documents',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      const generated = readFileSync(here('client/generated/graphql.ts'), 'utf8');
      for (const [, json] of generated.matchAll(/^export const \w+ = (\{.*\}) as unknown as /gm)) {
        const [{ kind, name }] = JSON.parse(json).definitions;
        documents.set(`${kind} ${name.value}`, json);
      }
    },
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules|generated/ }, code: 'graphql(`' },
      handler(source) {
        return source.replace(/\bgraphql\(`(?:\s|#.*)*(\w+)\s+(\w+)[^`]*`\)/g, (_call, keyword, name) => {
          const json = documents.get(`${keyword === 'fragment' ? 'Fragment' : 'Operation'}Definition ${name}`);
          return json ? `(${json})` : this.error(`${name} has no generated document.`);
        });
      },
    },
  };
}

export default defineConfig({
  root: here('client'),
  cacheDir: here('.cache/vite'),
  plugins: [inlineDocuments(), react()],
  server: { fs: { allow: [here('client'), here('audio/core'), here('dist'), realpathSync(here('node_modules'))] } },
  // Not the explorer's page, which has a build of its own.
  optimizeDeps: { entries: ['index.html'] },
  worker: { format: 'es' },
  build: {
    target: BUILD_TARGET,
    outDir: here('dist/client'),
    emptyOutDir: true,
    // The content security policy allows no script or font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
});
