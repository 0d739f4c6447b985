// Writes the tarballs of both built packages to dist/. pnpm packs them, since it also turns the
// `workspace:` ranges in a manifest into versions.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve('dist');

rmSync(FOLDER, { recursive: true, force: true });
// Its output is left out, since it lists each of several hundred files.
execSync(`pnpm --filter "./packages/*" pack --pack-destination "${FOLDER}"`, { encoding: 'utf8' });
for (const file of readdirSync(FOLDER)) console.log(resolve(FOLDER, file));
