import react from '@vitejs/plugin-react';
import { build as esbuild, type ImportKind } from 'esbuild';
import { basename, resolve } from 'node:path';
import { build as vite } from 'vite';

/** One script of a host's production build. */
export interface Chunk {
  name: string;
  code: string;
  sourceMap: string;
  /** The files that gave it code, as `package/path`. */
  modules: string[];
  /** The chunks that must load with it. */
  imports: string[];
  /** The chunks that it can load on demand. */
  dynamicImports: string[];
}

/** Bundles `source` against the built packages, without React. The entry is `ENTRY_CHUNK`. */
export type Bundler = (source: string) => Promise<Chunk[]>;

export const ENTRY_CHUNK = 'host.js';

// The demo depends on both packages, so imports resolve from here as they do in a host.
const HOST_FOLDER = resolve(import.meta.dirname, '../../apps/demo');
const HOST_FILE = resolve(HOST_FOLDER, ENTRY_CHUNK);

export const moduleName = (file: string): string =>
  file
    .replaceAll('\\', '/')
    .replace(/^.*(node_modules|packages)\//, '')
    .replace(/^(\.\.\/)+/, '')
    .replace(/\/dist(\/es)?\//, '/');

const withVite: Bundler = async (source) => {
  const result = await vite({
    root: HOST_FOLDER,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [
      react(),
      {
        name: 'host',
        resolveId: (id) => (id === HOST_FILE ? id : null),
        load: (id) => (id === HOST_FILE ? source : null),
      },
    ],
    build: {
      write: false,
      sourcemap: 'hidden',
      rolldownOptions: {
        input: HOST_FILE,
        external: /^react(-dom)?(\/|$)/,
        tsconfig: false,
        output: { entryFileNames: ENTRY_CHUNK, chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  if (!('output' in result)) throw new Error('Expected one output from Vite.');
  return result.output
    .filter((file) => file.type === 'chunk')
    .map(({ fileName, code, map, modules, imports, dynamicImports }) => ({
      name: fileName,
      code,
      sourceMap: String(map),
      modules: Object.entries(modules)
        .filter(([, { renderedLength }]) => renderedLength > 0)
        .map(([file]) => moduleName(file)),
      imports,
      dynamicImports,
    }));
};

const namesOf = (imports: { path: string; kind: string }[], wanted: ImportKind): string[] =>
  imports.filter(({ kind }) => kind === wanted).map(({ path }) => basename(path));

const withEsbuild: Bundler = async (source) => {
  const { metafile, outputFiles } = await esbuild({
    stdin: { contents: source, resolveDir: HOST_FOLDER },
    entryNames: basename(ENTRY_CHUNK, '.js'),
    outdir: 'out',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    tsconfigRaw: {},
    sourcemap: 'external',
    metafile: true,
    write: false,
  });
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return Object.entries(metafile.outputs)
    .filter(([path]) => path.endsWith('.js'))
    .map(([path, { inputs, imports }]) => ({
      name: basename(path),
      code: texts.get(basename(path)) ?? '',
      sourceMap: texts.get(`${basename(path)}.map`) ?? '',
      modules: Object.entries(inputs)
        .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
        .map(([file]) => moduleName(file)),
      imports: namesOf(imports, 'import-statement'),
      dynamicImports: namesOf(imports, 'dynamic-import'),
    }));
};

export const bundlers: Record<'Vite' | 'esbuild', Bundler> = {
  Vite: withVite,
  esbuild: withEsbuild,
};
