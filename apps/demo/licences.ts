import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Vite lists the libraries of each build, and the service worker is a build of its own. */
export const SITE_LICENCES = 'licences-site.json';
export const WORKER_LICENCES = 'licences-worker.json';

interface Library {
  name: string;
  version: string;
  text?: string;
}

const rootFile = (name: string): Promise<string> =>
  readFile(new URL(`../../${name}`, import.meta.url), 'utf8');

async function takeList(file: string): Promise<Library[]> {
  const libraries: Library[] = JSON.parse(await readFile(file, 'utf8'));
  await rm(file);
  return libraries;
}

function sectionOf({ name, version, text }: Library): string {
  if (!text) throw new Error(`The demo bundles ${name}, which comes with no licence text.`);
  return `# ${name} ${version}\n\n${text}\n`;
}

/** For the later of the two builds. It joins both lists and our own notices in `licences.txt`. */
export const joinLicences = (): Plugin => ({
  name: 'join-licences',
  async writeBundle({ dir = '.' }): Promise<void> {
    const lists = [SITE_LICENCES, WORKER_LICENCES].map((name) => takeList(join(dir, name)));
    const sections = [
      `# Solitaire\n\n${await rootFile('LICENSE')}`,
      await rootFile('NOTICE.md'),
      ...(await Promise.all(lists)).flat().map(sectionOf),
    ];
    // Many servers name no encoding for a text file, and the byte order mark does.
    await writeFile(join(dir, 'licences.txt'), `\ufeff${sections.join('\n')}`);
  },
});
