// Serves the current build of the harness or the demo to Playwright. It serves a copy, so that a
// later build cannot change the site beneath a running suite.
import { cpSync, rmSync } from 'node:fs';
import { preview } from 'vite';
import { freshBuild } from './freshBuild';

const [name, root, copy, port] = process.argv.slice(2);
if (!name || !root || !copy || !port) throw new Error('Expected a name, two folders and a port.');

freshBuild(`build:${name}`, [`${root}/dist`]);
rmSync(copy, { recursive: true, force: true });
cpSync(`${root}/dist`, copy, { recursive: true });
await preview({ root, build: { outDir: copy }, preview: { port: Number(port), strictPort: true } });
