import typography from '@tailwindcss/typography';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { compile } from 'tailwindcss';
import type { Plugin } from 'vite';

const ID = 'virtual:tailwind';

async function proseSheet(): Promise<string> {
  const index = createRequire(import.meta.url).resolve('tailwindcss/index.css');
  const { build } = await compile(`${await readFile(index, 'utf8')} @plugin 'typography';`, {
    loadModule: async (path, base) => ({ path, base, module: typography }),
  });
  return build(['prose', 'prose-invert', 'prose-lg']);
}

/** Makes the text of Tailwind's sheet, with the typography plugin, the default export of `ID`. */
export const tailwind = (): Plugin => ({
  name: ID,
  resolveId: (id) => (id === ID ? ID : undefined),
  load: async (id) =>
    id === ID ? `export default ${JSON.stringify(await proseSheet())}` : undefined,
});
