import { build } from 'esbuild';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { chromium } from 'playwright';
import { chromiumLaunchOptions } from '../chromium';
import { readFolder, serveFiles } from '../fileServer';
import { ENTRY_CHUNK, type Chunk } from './bundlers';

const REACT: string[] = ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client'];

/** React is no part of a host's bundle here, so the page gets all of it as one module. */
async function reactModule(): Promise<string> {
  const require = createRequire(import.meta.url);
  const sources = new Map(
    REACT.flatMap((from) => Object.keys(require(from)).map((name) => [name, from] as const)),
  );
  const contents = [...sources].map(([name, from]) => `export { ${name} } from '${from}';`);
  const { outputFiles } = await build({
    stdin: { contents: contents.join('\n'), resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

const imports = Object.fromEntries(REACT.map((name) => [name, '/react.js']));
const PAGE = `<!doctype html>
<script type="importmap">${JSON.stringify({ imports })}</script>
<main style="height: 600px"></main>
<script type="module" src="/${ENTRY_CHUNK}"></script>`;

/** A host's source that shows a game with these props. */
export const pageOf = (component: string, props: object): string =>
  `import { ${component} } from 'klondike-react';
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('main')).render(createElement(${component}, ${JSON.stringify(props)}));`;

export type Script = Pick<Chunk, 'name' | 'code'>;

/** What Chromium fetches of the bundle of a `pageOf`, with no input, until the network is idle. */
export const untilIdle = async (bundle: Chunk[]): Promise<Chunk[]> =>
  fetchedBy({ 'index.html': PAGE, 'react.js': await reactModule() }, bundle);

/** The same for the custom element's folder, in a page that has this markup. */
export function elementUntilIdle(folder: string, markup: string): Promise<Script[]> {
  const page = `<!doctype html><script type="module" src="element.js"></script>${markup}`;
  const scripts = [...readFolder(folder)].map(([name, text]) => ({ name, code: `${text}` }));
  return fetchedBy({ 'index.html': page }, scripts);
}

async function fetchedBy<S extends Script>(
  site: Record<string, string>,
  bundle: S[],
): Promise<S[]> {
  const files = new Map(Object.entries(site));
  for (const { name, code } of bundle) files.set(name, code);
  const server = await serveFiles('/', files);
  const browser = await chromium.launch(chromiumLaunchOptions);
  try {
    const page = await browser.newPage();
    const fetched = new Set<string>();
    page.on('request', (request) => fetched.add(basename(request.url())));
    await page.goto(server.url);
    await page.locator('[data-state=playing]').waitFor();
    // Playwright's own idle state may have come and gone before the deal ended.
    for (let count = 0; count < fetched.size; await page.waitForTimeout(1000)) count = fetched.size;
    return bundle.filter(({ name }) => fetched.has(name));
  } finally {
    await browser.close();
    server.stop();
  }
}
