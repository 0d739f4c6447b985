import { readFileSync } from 'node:fs';
import css from '@eslint/css';
import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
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
  files: [`${files}/*.{js,jsx,ts,tsx}`],
  ignores: TESTS_AND_STORIES,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/**
 * The workspace hoists every package, so an undeclared one resolves here and fails only for a host.
 * @param {string} source
 * @param {string[]} fields the lists in its package.json that it may import from
 * @param {string[]} builtIn packages that it may import because its build bundles them
 */
function onlyDeclaredImports(source, fields, builtIn = []) {
  const manifest = JSON.parse(readFileSync(new URL(`${source}/../package.json`, import.meta.url)));
  const names = ['#core', ...builtIn, ...fields.flatMap((field) => Object.keys(manifest[field]))];
  const allowed = `^(\\.|(${names.join('|')})(/|$))`.replaceAll('/', '\\x2f');
  const selector = `Literal.source:not([value=/${allowed}/])`;
  const message = "Declare this in the package's package.json.";
  return {
    files: [`${source}/**/*.{ts,tsx}`],
    ignores: TESTS_AND_STORIES,
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

const IMPURE_GLOBALS = [
  ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
  ...['window', 'document', 'navigator', 'localStorage', 'self', 'globalThis', 'process'],
];

/** Every browser in tooling/browserFloor.ts has all that was Baseline by the end of this year. */
const BASELINE = 2023;
const FOR_BROWSERS = ['packages/*/src', 'apps/demo/{src,service-worker}', 'examples/*/page'];

/**
 * Holds scripts to the browser floor.
 * @param {string[]} files
 * @param {string[]} allowed web-features' ids of what these files alone may use as well
 */
const scriptsAtFloor = (files, ...allowed) => ({
  files,
  ignores: TESTS_AND_STORIES,
  plugins: { baseline },
  // Only its type tells which interface a method belongs to.
  languageOptions: {
    parserOptions: {
      project: ['tsconfig.json', 'apps/demo/service-worker/tsconfig.json'],
      tsconfigRootDir: import.meta.dirname,
    },
  },
  rules: {
    'baseline/use-baseline': [
      'error',
      {
        available: BASELINE,
        includeWebApis: { preset: 'type-aware' },
        includeJsBuiltins: { preset: 'type-aware' },
        ignoreFeatures: [
          // These came later, and every browser of the floor has them.
          ...['popover', 'abortsignal-any', 'abortsignal-timeout'],
          // This is years older than the floor, and misses Baseline for one browser's quirks.
          'keyboard-events',
          // This is a hint, which a browser may ignore.
          'canvas-2d-willreadfrequently',
          ...allowed,
        ],
      },
    ],
  },
});

/** The parser reads rules in a nested `@media`, and this has it read a nested `@container` alike. */
const container = {
  parse: {
    prelude() {
      return this.createSingleNodeList(this.Raw(this.consumeUntilLeftCurlyBracket, true));
    },
    block(isNested, options) {
      return this.Block(isNested, options);
    },
  },
};

const stylesAtFloor = {
  files: FOR_BROWSERS.map((folder) => `${folder}/**/*.css`),
  language: 'css/css',
  languageOptions: { customSyntax: { atrule: { container } } },
  plugins: { css },
  rules: {
    'css/use-baseline': [
      'error',
      {
        available: BASELINE,
        // Every browser of the floor knows these selectors.
        allowSelectors: ['popover-open', 'marker'],
        allowProperties: [
          // The build adds the prefixes that the floor needs.
          ...['user-select', 'print-color-adjust'],
          // These only add polish, and a browser without one skips it.
          ...['text-wrap', 'accent-color', 'scrollbar-color', 'scrollbar-width'],
          ...['overscroll-behavior', 'overscroll-behavior-y', 'forced-color-adjust'],
        ],
        // The next font in the list stands in.
        allowPropertyValues: { 'font-family': ['ui-rounded'] },
      },
    ],
  },
};

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/.turbo',
    'storybook-static',
    '**/test-results',
    '**/tsup.config.bundled_*',
  ]),
  { ignores: ['**/*.css'], extends: [js.configs.recommended, tseslint.configs.recommended] },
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
  onlyDeclaredImports(CORE, ['devDependencies']),
  onlyDeclaredImports(REACT, ['dependencies', 'peerDependencies']),
  {
    ...onlyDeclaredImports(REACT, ['dependencies', 'peerDependencies'], ['preact', 'leven']),
    files: [`${REACT}/element/*.{ts,tsx}`],
  },
  forbidImports(`${CORE}/**`, noReact),
  forbidImports('{apps/demo/src,examples}/**', onlyPublicEntries),
  scriptsAtFloor(FOR_BROWSERS.map((folder) => `${folder}/**/*.{ts,tsx}`)),
  // A canvas's `font` and a volume's ramps are old too, and miss Baseline for quirks.
  scriptsAtFloor([`${REACT}/celebration/paintSprite.ts`], 'canvas-2d'),
  scriptsAtFloor([`${REACT}/sound/cues.ts`], 'web-audio'),
  // Every browser of the floor has custom elements, which miss Baseline for one kind that we do not use.
  scriptsAtFloor([`${REACT}/element/index.ts`], 'autonomous-custom-elements'),
  // It copies the text where the browser cannot share it.
  scriptsAtFloor(['apps/demo/src/tables/Share.tsx'], 'share'),
  stylesAtFloor,
);
