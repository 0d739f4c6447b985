import { build } from 'esbuild';
import { minify } from 'vite';
import { SCRIPT_TARGET } from '../browserFloor.ts';
import type { ModuleGenerator } from '../generatedModules';

/**
 * `./file.ts?workerSource` is that file bundled into one script, as a string. A worker made from a
 * Blob of it needs nothing from the host's bundler or server.
 */
export const workerSource: ModuleGenerator = {
  query: 'workerSource',
  async generate(file: string): Promise<string> {
    const { outputFiles, metafile } = await build({
      entryPoints: [file],
      bundle: true,
      minifySyntax: true,
      format: 'iife',
      target: SCRIPT_TARGET,
      write: false,
      metafile: true,
    });
    const library = Object.keys(metafile.inputs).find((input) => input.includes('node_modules'));
    if (library) throw new Error(`${file} would bundle ${library} without its licence.`);
    // A host's minifier cannot reach inside a string, and Vite's packs tighter than esbuild's.
    const script = outputFiles.map(({ text }) => text).join('');
    const { code } = await minify('worker.js', script, { compress: { target: SCRIPT_TARGET } });
    return `export default ${JSON.stringify(code)};`;
  },
};
