import { expect, test } from '@playwright/test';
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';
import { tarball } from './host';

function builtFilesWith(name: string, text: string): string[] {
  const dist = join(WORKSPACE, 'packages', name, 'dist');
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(js|map|ts|css)$/.test(file),
  );
  expect(files).not.toEqual([]);
  return files.filter((file) => readFileSync(join(dist, file), 'utf8').includes(text));
}

/** Unpacks a tarball into the test's own folder, and gives its `dist`. */
function unpack(name: 'klondike-core' | 'klondike-react'): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  execSync(`tar -xzf "${tarball(name)}"`, { cwd: folder });
  return join(folder, 'package/dist');
}

/** The map that a script's last line names. */
function mapOf(script: string): SourceMapPayload {
  const [, name] = /\n\/\/# sourceMappingURL=(.+)$/.exec(readFileSync(script, 'utf8')) ?? [];
  if (!name) throw new Error(`${script} names no source map.`);
  return JSON.parse(readFileSync(join(dirname(script), name), 'utf8'));
}

/** The source text that a script's map gives for the first place that has `code`. */
function sourceAt(script: string, code: string): string | undefined {
  const lines = readFileSync(script, 'utf8').split('\n');
  const line = lines.findIndex((text) => text.includes(code));
  const map = mapOf(script);
  const entry = new SourceMap(map).findEntry(line, lines[line]?.indexOf(code) ?? 0);
  if (!('originalSource' in entry)) return undefined;
  const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
  return source?.split('\n')[entry.originalLine]?.slice(entry.originalColumn);
}

for (const name of ['klondike-core', 'klondike-react'] as const) {
  // A host's bundler warns of a map that is missing, or of a source whose text it cannot find.
  test(`each script of ${name} has a source map that holds its sources' real text`, () => {
    const dist = unpack(name);
    const files = readdirSync(dist, { recursive: true, encoding: 'utf8' });
    const scripts = files.filter((file) => file.endsWith('.js'));
    expect(scripts).not.toEqual([]);
    for (const script of scripts) {
      const { sources, sourcesContent = [] } = mapOf(join(dist, script));
      const builtIn = join(WORKSPACE, 'packages', name, 'dist', dirname(script));
      const texts = sources.map((source) => readFileSync(join(builtIn, source), 'utf8'));
      expect(sourcesContent, script).toEqual(texts);
    }
  });

  test(`no file of ${name} names the folder in which it was built`, () => {
    expect(builtFilesWith(name, join(WORKSPACE, 'packages'))).toEqual([]);
  });

  // esbuild names each module that it bundles in a comment.
  test(`${name} bundles no library, whose licence it would have to carry`, () => {
    expect(builtFilesWith(name, 'node_modules/')).toEqual([]);
  });
}

test('a source map leads from a place in the code to the same place in the source', () => {
  const script = join(unpack('klondike-core'), 'solve.js');
  expect(sourceAt(script, 'checkLimits(options')).toMatch(/^checkLimits\(options/);
});

test("the maps of klondike-react's entry points allow for their 'use client' line", () => {
  const dist = unpack('klondike-react');
  for (const [file, code] of Object.entries({
    'index.js': 'GameSurface',
    'locales/de.js': 'newGame',
  })) {
    const script = join(dist, file);
    expect(readFileSync(script, 'utf8')).toMatch(/^'use client';\n/);
    expect(sourceAt(script, code), file).toMatch(new RegExp(`^${code}`));
  }
});

test('klondike-react carries the notice of its court pictures', () => {
  const read = (file: string) => readFileSync(join(WORKSPACE, file), 'utf8');
  expect(read('packages/klondike-react/dist/NOTICE.md')).toBe(read('NOTICE.md'));
});
