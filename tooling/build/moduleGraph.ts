import { build } from 'esbuild';
import { dirname, resolve } from 'node:path';

interface ModuleGraph {
  /** Every source file that the entry points import, at once or on demand. */
  modules: string[];
  /** Every stylesheet that those files import. */
  stylesheets: string[];
}

/** Follows imports, so that tests, stories and unused files never reach a package. */
export async function readModuleGraph(entryPoints: string[]): Promise<ModuleGraph> {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    format: 'esm',
    outdir: 'dist',
    write: false,
    metafile: true,
    plugins: [
      {
        name: 'skip-generated-modules',
        setup: (plugin) => plugin.onResolve({ filter: /\?/ }, () => ({ external: true })),
      },
    ],
  });
  const sources = Object.entries(metafile.inputs).filter(
    ([file]) => !file.includes('node_modules'),
  );
  const stylesheets = sources.flatMap(([file, { imports }]) =>
    imports
      .filter(({ path }) => path.endsWith('.css?inline'))
      .map(({ path }) => resolve(dirname(file), path.replace('?inline', ''))),
  );
  return {
    modules: sources.map(([file]) => resolve(file)),
    stylesheets: [...new Set(stylesheets)],
  };
}
