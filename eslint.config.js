import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const CORE = 'packages/klondike-core/src';
const REACT = 'packages/klondike-react/src';
const TESTS_AND_STORIES = [
  '**/*.{test,spec,stories}.*',
  '**/testing/**',
  '**/stories/**',
  'e2e/**',
];

const noReact = {
  regex: '^(react|react-dom|framer-motion|zustand|klondike-react)(/|$)',
  message: 'Core works without a framework.',
};
const onlyPublicEntries = {
  regex:
    '^#core/|(^|/)packages/|^klondike-core/(?!solver$)|^klondike-react/(?!styles\\.css$|locales/[a-z]{2}$)',
  message: 'The demo and the examples use what any host can: the public entry points.',
};

/**
 * The rules between our own folders are in tooling/importRules.ts.
 * @param {string} files
 * @param {{ regex: string, message: string }[]} patterns
 */
const forbidImports = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS_AND_STORIES,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/**
 * The workspace hoists every package, so an undeclared one resolves here and fails only for a host.
 * @param {string} source
 * @param {string[]} fields the lists in its package.json that it may import from
 */
function onlyDeclaredImports(source, ...fields) {
  const manifest = JSON.parse(readFileSync(new URL(`${source}/../package.json`, import.meta.url)));
  const names = ['#core', ...fields.flatMap((field) => Object.keys(manifest[field]))];
  const allowed = `^(\\.|(${names.join('|')})(/|$))`.replaceAll('/', '\\x2f');
  const selector = `Literal.source:not([value=/${allowed}/])`;
  const message = "Declare this in the package's package.json.";
  return {
    files: [`${source}/**`],
    ignores: TESTS_AND_STORIES,
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

const IMPURE_GLOBALS = [
  ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
  ...['window', 'document', 'navigator', 'localStorage', 'self', 'globalThis', 'process'],
];

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', 'storybook-static', '**/test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{js,jsx,ts,tsx}'],
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      // TypeScript knows each environment's globals.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS_AND_STORIES,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    // Playwright's fixtures call a function named `use`, which is not React's.
    files: ['e2e/**/*.ts'],
    rules: { 'react-hooks/rules-of-hooks': 'off', 'no-empty-pattern': 'off' },
  },
  {
    files: [`${CORE}/**`],
    ignores: TESTS_AND_STORIES,
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE_GLOBALS.map((name) => ({ name, message: 'Core is pure: pass it in.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Core is pure: use createRandom.' },
      ],
    },
  },
  onlyDeclaredImports(CORE, 'devDependencies'),
  onlyDeclaredImports(REACT, 'dependencies', 'peerDependencies'),
  forbidImports(`${CORE}/**`, noReact),
  forbidImports('{apps/demo/src,examples}/**', onlyPublicEntries),
);
