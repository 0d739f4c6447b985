import type { Plugin as EsbuildPlugin } from 'esbuild';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin as VitePlugin } from 'vite';

/** Makes the module for an import like `./file.ts?<query>` from that path, at build time. */
export interface ModuleGenerator {
  query: string;
  generate(file: string): Promise<string>;
}

const importsOf = ({ query }: ModuleGenerator): RegExp => new RegExp(`\\?${query}$`);

export const forEsbuild = (generator: ModuleGenerator): EsbuildPlugin => ({
  name: generator.query,
  setup(build): void {
    const filter = importsOf(generator);
    build.onResolve({ filter }, ({ path, importer }) => ({
      // esbuild prints this path in a comment, which must not name the builder's own folders.
      path: relative('.', resolve(dirname(importer), path)),
      namespace: generator.query,
    }));
    build.onLoad({ filter, namespace: generator.query }, async ({ path }) => ({
      contents: await generator.generate(resolve(path.replace(filter, ''))),
      loader: 'js',
    }));
  },
});

export const forVite = (generator: ModuleGenerator): VitePlugin => ({
  name: generator.query,
  enforce: 'pre',
  // Vite's own resolver refuses a path at which there is no file.
  resolveId(id, importer): string | undefined {
    if (!importsOf(generator).test(id)) return undefined;
    return importer && id.startsWith('.') ? resolve(dirname(importer), id) : id;
  },
  load(id): Promise<string> | undefined {
    const filter = importsOf(generator);
    return filter.test(id) ? generator.generate(id.replace(filter, '')) : undefined;
  },
});
