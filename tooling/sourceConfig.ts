import { fileURLToPath } from 'node:url';
import type { UserConfig } from 'vite';
import { BROWSER_FLOOR, SCRIPT_TARGET } from './browserFloor.ts';
import { forVite } from './generatedModules.ts';
import { generators } from './generators/index.ts';

const packageFile = (path: string): string =>
  fileURLToPath(new URL(`../packages/${path}`, import.meta.url));

/** Vite settings that run both packages from source, so that tests and stories need no build. */
export const sourceConfig = (): UserConfig => ({
  plugins: generators.map(forVite),
  build: { target: SCRIPT_TARGET, cssTarget: BROWSER_FLOOR },
  resolve: {
    alias: [
      { find: /^#core\//, replacement: packageFile('klondike-core/src/') },
      { find: /^klondike-core$/, replacement: packageFile('klondike-core/src/index.ts') },
      {
        find: /^klondike-core\/solver$/,
        replacement: packageFile('klondike-core/src/solve.ts'),
      },
      { find: /^klondike-react$/, replacement: packageFile('klondike-react/src/index.ts') },
      {
        find: /^klondike-react\/locales\//,
        replacement: packageFile('klondike-react/src/locales/'),
      },
    ],
  },
});
