// @vitest-environment node
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { CHROME_PARTS, FIRST_CHOICES, embedOf } from './choices';
import { codeOf } from './codeOf';

const everything = {
  deal: 24,
  draw: 3,
  freeCells: 5,
  theme: 'wine',
  deck: 'four-colour',
  hand: 'left',
  assist: false,
  winnableOnly: true,
  oneTap: true,
  clock: false,
  reducedMotion: true,
  paused: true,
  hiddenChrome: ['toolbar', 'status'],
};
const embeds = ['Klondike', 'Convergence'].flatMap((component) =>
  [{}, everything, { deal: 'daily', hiddenChrome: ['panel'] }, { hiddenChrome: CHROME_PARTS }].map(
    (choices) => embedOf({ ...FIRST_CHOICES, ...choices, component }),
  ),
);

it.each(embeds)('renders the same element as the live table: %#', (embed) => {
  const { outputText } = ts.transpileModule(codeOf(embed), {
    compilerOptions: { module: 'commonjs', jsx: 'react-jsx' },
  });
  const modules = {
    'klondike-react': { Klondike: 'Klondike', Convergence: 'Convergence' },
    'react/jsx-runtime': { jsx: (component, props) => ({ component, props }) },
  };
  const exports = {};
  new Function('require', 'exports', outputText)((name) => modules[name], exports);
  expect(exports.Game()).toEqual(embed);
});

it('type-checks as shown', { timeout: 120_000 }, () => {
  const workspace = resolve(import.meta.dirname, '../../../..');
  const { config } = ts.readConfigFile(resolve(workspace, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, workspace);
  const mistake = codeOf({ component: 'Klondike', props: { draw: 2 } });
  const files = new Map(
    [mistake, ...embeds.map(codeOf)].map((code, i) => [`${import.meta.dirname}/${i}.tsx`, code]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...files.keys()], options, host);

  const refused = [...files].filter(([name]) => {
    const file = program.getSourceFile(name);
    return program.getSyntacticDiagnostics(file)[0] ?? program.getSemanticDiagnostics(file)[0];
  });
  expect(refused.map(([, code]) => code)).toEqual([mistake]);
});
