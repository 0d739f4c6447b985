import { readdirSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { writeClientBoundary } from '../../tooling/build/clientBoundary';
import { minifyCss } from '../../tooling/build/css';
import { declarationsOf } from '../../tooling/build/declarations';
import { bundleElement } from '../../tooling/build/element';
import { elementManifest } from '../../tooling/build/elementManifest';
import { filePerModule } from '../../tooling/build/filePerModule';
import { readModuleGraph } from '../../tooling/build/moduleGraph';

const locales = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) => /^locales\/[a-z]{2}(?=\.ts$)/.exec(file) ?? []);
const entry = Object.fromEntries(['index', ...locales].map((name) => [name, `src/${name}.ts`]));

/** The custom element is a bundle of its own, so only its types come from tsup. */
const elementTypes = {
  'element/element': 'src/element/index.ts',
  'element/helpers': 'src/element/helpers.ts',
};

async function writeElement(stylesheets: string[]): Promise<void> {
  const files = await bundleElement();
  files.set('custom-elements.json', JSON.stringify(elementManifest(stylesheets), null, 2));
  await mkdir('dist/element', { recursive: true });
  await Promise.all([...files].map(([name, text]) => writeFile(`dist/element/${name}`, text)));
}

export default defineConfig(async () => {
  const { modules, stylesheets } = await readModuleGraph(Object.values(entry));
  return {
    ...filePerModule(modules),
    dts: declarationsOf({ ...entry, ...elementTypes }),
    async onSuccess(): Promise<void> {
      const css = await Promise.all(stylesheets.map(minifyCss));
      await writeFile('dist/styles.css', css.join('\n'));
      // The court pictures are built in, and this says whose they are.
      await copyFile('../../NOTICE.md', 'dist/NOTICE.md');
      await Promise.all(Object.keys(entry).map((name) => writeClientBoundary(`dist/${name}.js`)));
      await writeElement(stylesheets);
    },
  };
});
