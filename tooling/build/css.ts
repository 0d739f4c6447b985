import { build } from 'esbuild';
import { BROWSER_FLOOR } from '../browserFloor';
import type { ModuleGenerator } from '../generatedModules';

export async function minifyCss(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    target: BROWSER_FLOOR,
    // The jsdom that comes with Jest 30 reports a sheet with nested rules as an error.
    supported: { nesting: false },
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

/** What Vite makes of `./file.css?inline`: the text as the default export. */
export const inlineCss: ModuleGenerator = {
  query: 'inline',
  generate: async (file) => `export default ${JSON.stringify(await minifyCss(file))};`,
};
