export interface Check {
  name: string;
  commands: string[];
  /** Checks of an earlier round that prepare the ground for this one. */
  needs?: string[];
}

const PACKAGES: string[] = ['packages/klondike-core', 'packages/klondike-react'];

/** The checks of one round run side by side. A test suite uses every core, so it has its own. */
export const ROUNDS: Check[][] = [
  // The build leaves temporary files among the source, which the next round must not see.
  [
    { name: 'build', commands: ['turbo run build --output-logs errors-only'] },
    { name: 'chromium', commands: ['tsx scripts/installChromium.ts'] },
  ],
  [
    {
      name: 'types',
      commands: ['tsc -p .', 'tsc -p packages/klondike-core', 'tsc -p apps/demo/service-worker'],
    },
    { name: 'storybook', commands: ['storybook build --quiet'] },
    {
      name: 'manifests',
      commands: PACKAGES.flatMap((folder) => [
        `publint --strict ${folder}`,
        `attw --pack ${folder} --profile esm-only --exclude-entrypoints styles.css --format table-flipped --no-summary`,
      ]),
      needs: ['build'],
    },
    { name: 'format', commands: ['prettier --check --log-level warn .'] },
    { name: 'lint', commands: ['eslint --max-warnings 0 .', 'tsx scripts/checkImports.ts'] },
    { name: 'api', commands: ['tsx scripts/apiReports.ts'], needs: ['build'] },
    { name: 'docs', commands: ['tsx scripts/checkSamples.ts'], needs: ['build'] },
    { name: 'size', commands: ['tsx scripts/sizeReport.ts', 'size-limit'], needs: ['build'] },
  ],
  [{ name: 'unit', commands: ['vitest run'] }],
  [
    {
      name: 'stories',
      commands: ['vitest run --config .storybook/vitest.config.ts'],
      needs: ['chromium'],
    },
  ],
  [{ name: 'e2e', commands: ['playwright test'], needs: ['chromium'] }],
  [
    {
      name: 'packaging',
      commands: ['playwright test --config e2e/packaging'],
      needs: ['build', 'chromium'],
    },
  ],
];
