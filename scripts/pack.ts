// Writes the tarballs of both packages to dist/. pnpm packs them, since it also turns the
// `workspace:` ranges in a manifest into versions.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { freshBuild } from './freshBuild';

const FOLDER = resolve('dist');

freshBuild(
  'build',
  readdirSync('packages').map((name) => `packages/${name}/dist`),
);
rmSync(FOLDER, { recursive: true, force: true });
// Its output is left out, since it lists each of several hundred files.
execSync(`pnpm --filter "./packages/*" pack --pack-destination "${FOLDER}"`, { encoding: 'utf8' });
for (const file of readdirSync(FOLDER)) console.log(resolve(FOLDER, file));
