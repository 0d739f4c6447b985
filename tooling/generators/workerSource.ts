import { build } from 'esbuild';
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
      minify: true,
      format: 'iife',
      target: 'es2022',
      write: false,
    });
    return `export default ${JSON.stringify(outputFiles.map(({ text }) => text).join(''))};`;
  },
};
