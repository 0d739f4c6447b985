import type { Plugin } from 'esbuild';
import { posix, relative, resolve, sep } from 'node:path';
import type { Options } from 'tsup';
import { SCRIPT_TARGET } from '../browserFloor';
import { forEsbuild } from '../generatedModules';
import { generators } from '../generators';
import { inlineCss } from './css';

/** A module's place in `dist`, without an extension. Core's go under `core/` in the other package. */
function outputName(file: string): string {
  const own = relative(resolve('src'), file);
  const path = own.startsWith('..') ? `core/${relative('../klondike-core/src', file)}` : own;
  return path.replaceAll(sep, '/').replace(/\.\w+$/, '');
}

/** Leaves an import of one of `modules` as an import of its own output file. */
const keepImports = (modules: string[]): Plugin => ({
  name: 'keep-imports',
  setup(build): void {
    build.onResolve({ filter: /^(\.|#core\/|klondike-core)/ }, async (request) => {
      const { kind, importer, resolveDir } = request;
      // `build.resolve` comes back through this callback, without an importer.
      if (!importer) return undefined;
      const { path } = await build.resolve(request.path, { kind, resolveDir });
      if (!modules.includes(path)) return undefined;
      const target = posix.relative(posix.dirname(outputName(importer)), outputName(path));
      return { path: `${target.startsWith('.') ? '' : './'}${target}.js`, external: true };
    });
  },
});

/**
 * tsup options that give each source module a file of its own in `dist`. A host's bundler assigns
 * whole files to chunks, so in a shared chunk one game, or code meant to load on demand, would ride
 * along with whatever sat beside it.
 */
export const filePerModule = (modules: string[]): Options => ({
  entry: Object.fromEntries(modules.map((file) => [outputName(file), file])),
  format: 'esm',
  platform: 'browser',
  target: SCRIPT_TARGET,
  sourcemap: true,
  clean: true,
  silent: true,
  esbuildOptions(options): void {
    // Only a generated module that loads on demand becomes a chunk.
    options.chunkNames = 'generated/[name]-[hash]';
  },
  esbuildPlugins: [...[inlineCss, ...generators].map(forEsbuild), keepImports(modules)],
});
