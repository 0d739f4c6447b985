import type { LaunchOptions } from 'playwright';
import { findProgram } from './findProgram.ts';

// The headless shell comes first, since it opens a page in a fraction of the time.
const NAMES: string[] = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
];

/** `CHROMIUM_PATH`, or a Chromium on PATH. Without either, Playwright uses its own download. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findProgram(...NAMES);
}

export const chromiumLaunchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
