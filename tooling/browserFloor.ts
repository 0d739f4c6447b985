/**
 * The oldest browsers that the packages and the demo are built for. Each has all of
 * Baseline 2023, to which eslint.config.js holds the code, and the few later features that it lists.
 */
export const BROWSER_FLOOR: string[] = [
  'chrome120',
  'edge120',
  'firefox125',
  'safari17.4',
  'ios17.4',
];

/** Scripts also go through hosts' tools and Node 20, so their syntax stops at ES2022. */
export const SCRIPT_TARGET: string[] = ['es2022', ...BROWSER_FLOOR];
