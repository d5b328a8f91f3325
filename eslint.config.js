import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { missingFeatures } from './scripts/oldest-browsers.js';

const missing = missingFeatures();
const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
const ours = (folders) => `^(\\.\\./)+(${folders})/`;

/** Imports run one way; docs/architecture.md has the picture. */
const layer = (files, ...forbidden) => ({
  files: [files],
  ignores: tests,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: forbidden.map((regex) => ({ regex, message: 'This import runs against the layers.' })) },
    ],
  },
});

const against = (regex, options) => ({ regex, message: 'This import runs against the order of folders.', ...options });
const restrict = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

/**
 * A folder imports only from those listed before it, so no circle can form. The files beside the folders serve them
 * all, and take only types from them. A folder that is not listed may import from none.
 */
const inOrder = (parent, folders) => [
  restrict(`${parent}/*.ts`, against('^\\./[^/]+/', { allowTypeImports: true })),
  restrict(`${parent}/*/*.ts`, against('^\\.\\./[^./]+/')),
  ...folders.map((folder, index) =>
    restrict(`${parent}/${folder}/**`, against(`^(\\.\\./)+(${folders.slice(index + 1).join('|')})/(?!core/|node/)`)),
  ),
];

export default tseslint.config(
  { ignores: ['dist', '.cache', 'data', 'client/generated', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      'no-alert': 'error',
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{api,cli,jobs,workflows,audio/node}/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/await-thenable': 'error' },
  },
  {
    files: ['client/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{client,audio/core}/**/*.{ts,tsx}'],
    ignores: [...tests, '**/assembly/**'],
    rules: {
      'no-restricted-globals': ['error', ...missing.globals],
      'no-restricted-properties': ['error', ...missing.properties],
    },
  },
  {
    files: ['audio/core/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'process', 'Buffer', 'fetch', 'sampleRate'],
        ...missing.globals,
      ],
    },
  },
  inOrder('audio/node', [
    'files',
    'threads',
    'codecs',
    'profiling',
    'mastering',
    'release',
    'album',
    'rendering',
    'voice',
    'session',
    'cover',
    'separation',
    'presets',
  ]),
  inOrder('api/domain', [
    ...['storage', 'plans', 'users', 'mail', 'credits', 'audio', 'jobs', 'tags'],
    ...['coupons', 'payments', 'edits', 'projects', 'mixes'],
    ...['separation', 'admin', 'notices', 'tickets', 'presets', 'listening', 'songs', 'accounts', 'install'],
  ]),
  layer('audio/core/**', '^node:', ours('node|api|jobs|workflows|cli|client')),
  layer('audio/node/**', ours('api|jobs|workflows|cli|client')),
  // The API has folders named `jobs` of its own. Of the top one it takes only the list, to build the schema.
  layer('api/graphql/*.ts', ours('workflows|cli|client'), '^\\.\\./\\.\\./jobs/(?!index)'),
  layer('api/graphql/*/**', ours('workflows|cli|client'), '^(\\.\\./){3}jobs/'),
  layer('api/domain/**', ours('graphql|workflows|cli|client'), '^(\\.\\./){2,}jobs/'),
  // A kind of job takes only from the folders that kinds share.
  layer('jobs/*/**', ours('workflows|cli|client'), '^\\.\\./(?!\\.\\./|common/|automix/)'),
  layer('jobs/common/**', ours('workflows|cli|client'), '^\\.\\./(?!\\.\\./)'),
  layer('workflows/**', ours('api/graphql|cli|client')),
  layer('client/**', '^node:', ours('api/(domain|graphql|migrations)|workflows|cli|audio/node')),
);
