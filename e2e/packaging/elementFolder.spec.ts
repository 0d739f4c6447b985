// The element's folder is copied to sites by itself, so it must be whole without the package.
import { expect } from '@playwright/test';
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';
import { pageOf, test } from './sites';
import { unpack, unpackElement } from './unpack';

const ENTRIES = ['element.js', 'helpers.js'];

/** The package's dependencies are bundled too. These are what they and the build bring. */
const OTHER_LIBRARIES = ['leven', 'motion-dom', 'motion-utils', 'preact'];

const EVENTS = [
  ...['ready', 'error', 'exit', 'deal', 'start', 'pick-up', 'move', 'undo', 'redo', 'refusal'],
  ...['hint', 'verdict', 'rewind', 'abandon', 'win'],
];

const read = (...path: string[]) => readFileSync(join(WORKSPACE, ...path), 'utf8');
const namesOf = (list: { name: string }[]) => list.map(({ name }) => name).sort();

test("the element's scripts import only hashed scripts of their own folder", async () => {
  const folder = join(unpack('klondike-react'), 'element');
  const scripts = readdirSync(folder).filter((file) => file.endsWith('.js'));
  const { metafile } = await build({
    entryPoints: scripts.map((file) => join(folder, file)),
    bundle: true,
    external: ['*'],
    format: 'esm',
    outdir: 'out',
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  expect(
    Object.keys(metafile.inputs)
      .map((file) => basename(file))
      .sort(),
  ).toEqual(scripts.sort());

  // A CMS adds a query to an entry's address, so a script that imported it would get a second copy.
  const chunks = scripts.filter((file) => !ENTRIES.includes(file));
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) =>
    imports.map(({ path }) => path),
  );
  expect(new Set(imported)).toEqual(new Set(chunks.map((file) => `./${file}`)));
  expect(chunks.filter((file) => !/-[\w-]{8}\.js$/.test(file))).toEqual([]);
});

test("the element's scripts name no source map, since the folder has none", () => {
  const naming = [...unpackElement()].filter(([, text]) => text.includes('sourceMappingURL'));
  expect(naming.map(([name]) => name)).toEqual([]);
});

test('licences.txt holds our notices and the licence of each bundled library', () => {
  const licences = String(unpackElement().get('licences.txt'));
  expect(licences).toContain(read('LICENSE'));
  expect(licences).toContain(read('NOTICE.md'));

  const { dependencies } = JSON.parse(read('packages/klondike-react/package.json'));
  // `framer-motion/dom` only passes on what motion-dom exports, so none of its own code is bundled.
  const bundled = Object.keys(dependencies).filter((name) => name !== 'framer-motion');
  const libraries = [...bundled, ...OTHER_LIBRARIES].sort();
  expect(licences.match(/(?<=^# )\S+(?= \d)/gm)?.sort()).toEqual(libraries);
  for (const name of libraries) {
    const { version } = JSON.parse(read('node_modules', name, 'package.json'));
    const [file] = readdirSync(join(WORKSPACE, 'node_modules', name)).filter((it) =>
      /^licen[cs]e/i.test(it),
    );
    expect(licences).toContain(
      `# ${name} ${version}\n\n${read('node_modules', name, file).trim()}`,
    );
  }
});

test("the manifest lists the element's attributes, events and slots", async ({ page, serve }) => {
  const folder = unpackElement();
  const [element] = JSON.parse(String(folder.get('custom-elements.json'))).modules[0].declarations;
  const body = '<script type="module" src="/element.js"></script>';
  await page.goto((await serve('/', new Map([...folder, ...pageOf(body)]))).url);
  const observed = await page.evaluate<string[]>(
    `customElements.get('${element.tagName}').observedAttributes`,
  );

  // The element also takes each name without its hyphens, which is no spelling to suggest.
  const runTogether = observed
    .filter((name) => name.includes('-'))
    .map((name) => name.replaceAll('-', ''));
  const attributes = observed.filter((name) => !runTogether.includes(name)).sort();
  expect(attributes).toContain('storage-key');
  expect(namesOf(element.attributes)).toEqual(attributes);
  expect(namesOf(element.events)).toEqual(EVENTS.map((name) => `solitaire-${name}`).sort());
  expect(namesOf(element.slots)).toEqual(['', 'panel', 'result']);
});
