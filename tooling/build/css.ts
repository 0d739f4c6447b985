import { build } from 'esbuild';
import type { ModuleGenerator } from '../generatedModules';

/** The oldest browsers that we build for: the first with container queries and `color-mix()`. */
const BROWSERS: string[] = ['chrome111', 'firefox114', 'safari16.4'];

export async function minifyCss(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** What Vite makes of `./file.css?inline`: the text as the default export. */
export const inlineCss: ModuleGenerator = {
  query: 'inline',
  generate: async (file) => `export default ${JSON.stringify(await minifyCss(file))};`,
};
