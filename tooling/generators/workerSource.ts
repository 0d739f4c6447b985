import { build } from 'esbuild';
import { minify } from 'vite';
import type { ModuleGenerator } from '../generatedModules';

/**
 * `./file.ts?workerSource` is that file bundled into one script, as a string. A worker made from a
 * Blob of it needs nothing from the host's bundler or server.
 */
export const workerSource: ModuleGenerator = {
  query: 'workerSource',
  async generate(file: string): Promise<string> {
    const { outputFiles } = await build({
      entryPoints: [file],
      bundle: true,
      minifySyntax: true,
      format: 'iife',
      target: 'es2022',
      write: false,
    });
    // A host's minifier cannot reach inside a string, and Vite's packs tighter than esbuild's.
    const script = outputFiles.map(({ text }) => text).join('');
    const { code } = await minify('worker.js', script, { compress: { target: 'es2022' } });
    return `export default ${JSON.stringify(code)};`;
  },
};
