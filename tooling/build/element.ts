import { fileURLToPath } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite';
import { sourceConfig } from '../sourceConfig.ts';
import { licencesOf } from './licences.ts';

const SOURCE: string = fileURLToPath(
  new URL('../../packages/klondike-react/src/element', import.meta.url),
);
const LIBRARIES = 'libraries.json';

const CONFIG: InlineConfig = {
  configFile: false,
  root: SOURCE,
  publicDir: false,
  logLevel: 'warn',
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { jsx: { development: false } },
  resolve: {
    // Preact does React's job here in a fraction of the bytes. Version 11.3 fails in Chromium 156
    // once the element has been moved into an iframe, so the workspace pins version 10.
    alias: [
      { find: /^react(-dom)?$/, replacement: 'preact/compat' },
      { find: /^react(-dom)?\//, replacement: 'preact/compat/' },
    ],
  },
  build: {
    write: false,
    license: { fileName: LIBRARIES },
    lib: { entry: { element: 'index.ts', helpers: 'helpers.ts' }, formats: ['es'] },
    rolldownOptions: {
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        minify: true,
        // The first load is one chunk, apart from `element.js`. A CMS asks for `element.js?ver=2`,
        // so a chunk that imported `element.js` would get a second copy of all that is in it.
        codeSplitting: { groups: [{ name: 'table', test: /createElementClass/ }] },
      },
    },
  },
};

const textOf = (file: Rolldown.OutputChunk | Rolldown.OutputAsset): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** The custom element's folder, by file name: its scripts, and the licences of all that they hold. */
export async function bundleElement(): Promise<Map<string, string>> {
  const outputs = [await build(mergeConfig(sourceConfig(), CONFIG))].flat();
  const files = new Map(
    outputs
      .flatMap((each) => ('output' in each ? each.output : []))
      .map((file) => [file.fileName, textOf(file)]),
  );
  const licences = await licencesOf(JSON.parse(files.get(LIBRARIES) ?? ''));
  files.delete(LIBRARIES);
  return files.set('licences.txt', licences);
}
