// Compares the built declarations with the reports in api/. With --update, rewrites the reports.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

interface EntryPoint {
  report: string;
  folder: string;
  declarations: string;
}

const ENTRY_POINTS: EntryPoint[] = [
  { report: 'klondike-core', folder: 'klondike-core', declarations: 'index.d.ts' },
  { report: 'klondike-core-solver', folder: 'klondike-core', declarations: 'solve.d.ts' },
  { report: 'klondike-react', folder: 'klondike-react', declarations: 'index.d.ts' },
];

function extract({ report, folder, declarations }: EntryPoint, update: boolean): boolean {
  const projectFolder = resolve('packages', folder);
  const entry = resolve(projectFolder, 'dist', declarations);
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
        // A type that an export mentions is promised too, though it cannot be imported.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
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
