import { build } from 'esbuild';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';

/**
 * Writes `x.client.js` beside the entry point `x.js`, for the `react-server` export condition. A
 * server component needs the directive, even to pass a locale's functions to a table, while Rollup
 * and Rolldown warn of every file that has it. The exports are listed because Next refuses
 * `export *` at a client boundary.
 */
export async function writeClientBoundary(file: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: [file],
    format: 'esm',
    write: false,
    metafile: true,
  });
  const names = Object.values(metafile.outputs).flatMap(({ exports }) => exports);
  const code = `'use client';\nexport { ${names.join(', ')} } from './${basename(file)}';\n`;
  await writeFile(file.replace(/\.js$/, '.client.js'), code);
}
