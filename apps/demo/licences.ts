import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { licencesOf, type Library } from '../../tooling/build/licences.ts';

/** Vite lists the libraries of each build, and the service worker is a build of its own. */
export const SITE_LICENCES = 'licences-site.json';
export const WORKER_LICENCES = 'licences-worker.json';

async function takeList(file: string): Promise<Library[]> {
  const libraries: Library[] = JSON.parse(await readFile(file, 'utf8'));
  await rm(file);
  return libraries;
}

/** For the later of the two builds. It joins both lists and our own notices in `licences.txt`. */
export const joinLicences = (): Plugin => ({
  name: 'join-licences',
  async writeBundle({ dir = '.' }): Promise<void> {
    const lists = [SITE_LICENCES, WORKER_LICENCES].map((name) => takeList(join(dir, name)));
    const text = await licencesOf((await Promise.all(lists)).flat());
    await writeFile(join(dir, 'licences.txt'), text);
  },
});
