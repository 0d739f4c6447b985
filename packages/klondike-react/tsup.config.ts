import { readFile, writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { minifyCss } from '../../tooling/build/css';
import { filePerModule } from '../../tooling/build/filePerModule';
import { readModuleGraph } from '../../tooling/build/moduleGraph';

const entry = 'src/index.ts';

export default defineConfig(async () => {
  const { modules, stylesheets } = await readModuleGraph([entry]);
  return {
    ...filePerModule(modules),
    // tsup would read the workspace's `paths` from this folder, and so not find core's types.
    dts: { entry, compilerOptions: { baseUrl: '../..' } },
    async onSuccess(): Promise<void> {
      const css = await Promise.all(stylesheets.map(minifyCss));
      await writeFile('dist/styles.css', css.join('\n'));
      // The index is the one client boundary. A directive in every file would make Rollup warn of each.
      await writeFile('dist/index.js', `'use client';\n${await readFile('dist/index.js', 'utf8')}`);
    },
  };
});
