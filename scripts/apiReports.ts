// Compares the built declarations with the reports in api/. With --update, rewrites the reports.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

interface EntryPoint {
  report: string;
  folder: string;
  /** The built modules that the report covers, without their extensions. */
  modules: string[];
}

/** A locale exports one constant, whose type a host imports from the index. */
const LOCALES: string[] = readdirSync('packages/klondike-react/dist/locales')
  .flatMap((file) => /^\w+(?=\.d\.ts$)/.exec(file) ?? [])
  .map((name) => `locales/${name}`);

const ENTRY_POINTS: EntryPoint[] = [
  { report: 'klondike-core', folder: 'klondike-core', modules: ['index'] },
  { report: 'klondike-core-solver', folder: 'klondike-core', modules: ['solve'] },
  { report: 'klondike-react', folder: 'klondike-react', modules: ['index', ...LOCALES] },
  // A host without React cannot import a type from the index, so these must be whole without it.
  {
    report: 'klondike-react-element',
    folder: 'klondike-react',
    modules: ['element/element', 'element/helpers'],
  },
];

function extract({ report, folder, modules }: EntryPoint, update: boolean): boolean {
  const projectFolder = resolve('packages', folder);
  const entry = resolve(projectFolder, 'test-results', `${report}.d.ts`);
  mkdirSync(dirname(entry), { recursive: true });
  writeFileSync(entry, modules.map((name) => `export * from '../dist/${name}.js';\n`).join(''));
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: {
            strict: true,
            module: 'nodenext',
            target: 'es2022',
            types: [],
            skipDefaultLibCheck: true,
          },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: resolve('api'),
        reportTempFolder: resolve('test-results/api'),
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        // A type that a public signature names is promised too, so a host must be able to import it.
        extractorMessageReporting: { 'ae-forgotten-export': { logLevel: ExtractorLogLevel.Error } },
      },
    },
  });
  return Extractor.invoke(config, { localBuild: update, printApiReportDiff: !update }).succeeded;
}

mkdirSync('api', { recursive: true });
const update = process.argv.includes('--update');
if (!ENTRY_POINTS.map((entryPoint) => extract(entryPoint, update)).every(Boolean)) {
  if (!update) console.error('If the public API changed on purpose, run `npm run api:update`.');
  process.exitCode = 1;
}
