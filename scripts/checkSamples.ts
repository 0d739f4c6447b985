// Type-checks every ts and tsx block of the manual against the built packages, as a host sees them.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

interface Sample {
  page: string;
  /** How many lines of the page come before the code. */
  offset: number;
  extension: string;
  code: string;
}

// The demo depends on both packages, so imports resolve from here as they do in a host.
const FOLDER = resolve('apps/demo/test-results/samples');

const pagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file}`);

function readSamples(page: string): Sample[] {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^ *```(tsx?)\b.*\r?\n([^]*?)^ *```/gm)].map(
    ({ index, 1: extension = '', 2: code = '' }) => ({
      page,
      offset: text.slice(0, index).split('\n').length,
      extension,
      code,
    }),
  );
}

const samples = new Map(
  ['.', 'docs', 'packages/klondike-core', 'packages/klondike-react']
    .flatMap(pagesIn)
    .flatMap(readSamples)
    .map((sample, index) => [resolve(FOLDER, `${index}.${sample.extension}`), sample]),
);

function describe({ file, start = 0, messageText }: ts.Diagnostic): string {
  const message = ts.flattenDiagnosticMessageText(messageText, '\n');
  if (!file) return message;
  const sample = samples.get(resolve(file.fileName));
  const line = file.getLineAndCharacterOfPosition(start).line + 1 + (sample?.offset ?? 0);
  return `${sample?.page ?? file.fileName}:${line}: ${message}`;
}

mkdirSync(FOLDER, { recursive: true });
for (const [file, { code }] of samples) writeFileSync(file, code);
const program = ts.createProgram([...samples.keys()], {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node', 'vite/client'],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
});
const errors = ts.getPreEmitDiagnostics(program).map(describe);
rmSync(FOLDER, { recursive: true });

console.log([...errors, `${samples.size} samples, ${errors.length} errors`].join('\n'));
process.exitCode = errors.length ? 1 : 0;
