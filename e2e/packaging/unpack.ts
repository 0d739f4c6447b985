import { test } from '@playwright/test';
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder, type Files } from '../../tooling/fileServer';
import { tarball } from './host';

/** Unpacks a tarball into the test's own folder, and gives its `dist`. */
export function unpack(name: 'klondike-core' | 'klondike-react'): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  execSync(`tar -xzf "${tarball(name)}"`, { cwd: folder });
  return join(folder, 'package/dist');
}

/** The folder that the manual tells a site to copy. */
export const unpackElement = (): Files => readFolder(join(unpack('klondike-react'), 'element'));
