// `npm version` runs this before it raises the root's version, commits and tags. It brings the
// packages, the changelog and the manual's tarball names to the same version.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { run } from './run.js';

const UNRELEASED = /^## Unreleased$/m;
const { npm_old_version: last, npm_new_version: next } = process.env;

if (!last || !next) {
  console.error('Run this through `npm version`.');
  process.exit(1);
}
if (!UNRELEASED.test(readFileSync('CHANGELOG.md', 'utf8'))) {
  console.error(
    'CHANGELOG.md has no "## Unreleased" section. Say there what this release changes.',
  );
  process.exit(1);
}

/** @type {(file: string, edit: (text: string) => string) => void} */
const rewrite = (file, edit) => writeFileSync(file, edit(readFileSync(file, 'utf8')));

rewrite('CHANGELOG.md', (text) => text.replace(UNRELEASED, `## ${next}`));
for (const name of readdirSync('packages')) {
  rewrite(`packages/${name}/package.json`, (text) =>
    text.replace(/"version": ".*"/, `"version": "${next}"`),
  );
}
const pages = execFileSync('git', ['ls-files', '*.md', ':!CHANGELOG.md'], { encoding: 'utf8' });
for (const page of pages.trim().split('\n')) {
  rewrite(page, (text) => text.replaceAll(`-${last}.tgz`, `-${next}.tgz`));
}
if (!run('git', 'add', '--update')) process.exit(1);
