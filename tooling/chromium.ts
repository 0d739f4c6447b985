import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright';

const NAMES: string[] = ['chromium', 'chromium-browser', 'google-chrome'];

/** `CHROMIUM_PATH`, or a Chromium on PATH. Without either, Playwright uses its own download. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}

export const chromiumLaunchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
