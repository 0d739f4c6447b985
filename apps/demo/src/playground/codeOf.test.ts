// @vitest-environment node
import * as library from 'klondike-react';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ACTIONS, CHROME_PARTS, COMPONENTS, FIRST_CHOICES, fieldsOf } from './choices';
import { codeOf } from './codeOf';
import { DEFINED_GAMES, DEFINED_NAMES } from './definedGames';
import { LOCALES, embedOf, valuesOf } from './embed';

const lastOfEach = (component) =>
  Object.fromEntries(
    Object.entries(fieldsOf({ component, game: 'bakersGame' })).map(([name, all]) => [
      name,
      all.at(-1),
    ]),
  );

const embeds = Object.keys(COMPONENTS).flatMap((component) =>
  [
    {},
    {
      given: {
        ...lastOfEach(component),
        deal: 24,
        assist: false,
        reducedMotion: true,
        paused: true,
      },
      hiddenChrome: ['toolbar', 'status'],
      hiddenActions: ACTIONS,
    },
    {
      given: { deal: 'daily', daily: 'Asia/Tokyo', paused: 'clock', messages: 'de', onEvent: true },
      defaults: lastOfEach(component),
      hiddenChrome: ['panel'],
    },
    { given: { slots: true }, hiddenChrome: CHROME_PARTS },
  ].map((choices) => embedOf({ ...FIRST_CHOICES, ...choices, component, game: 'bakersGame' })),
);
embeds.push(
  ...DEFINED_NAMES.map((game) => embedOf({ ...FIRST_CHOICES, component: 'Solitaire', game })),
);

it('offers every game that has no component, and autoHome where it has an effect', () => {
  const games = Object.entries(library).filter(
    ([name, { table }]) => table && !(name[0].toUpperCase() + name.slice(1) in COMPONENTS),
  );
  expect(DEFINED_GAMES).toEqual(Object.fromEntries(games));
  for (const [game, { table }] of games) {
    expect('autoHome' in fieldsOf({ component: 'Solitaire', game }), game).toBe(
      Boolean(table.nextSafe),
    );
  }
});

it('imports a game with its component', () => {
  const choices = { ...FIRST_CHOICES, component: 'Solitaire', game: 'golf' };
  expect(codeOf(embedOf(choices))).toBe(`import {
  Solitaire,
  golf,
} from 'klondike-react';

export const Game = () => (
  <Solitaire game={golf} assist />
);
`);
});

it.each(embeds)('renders the same element as the live table: $component %#', (embed) => {
  const { outputText } = ts.transpileModule(codeOf(embed), {
    compilerOptions: { module: 'commonjs', jsx: 'react-jsx' },
  });
  const modules = {
    'klondike-react': {
      ...DEFINED_GAMES,
      ...Object.fromEntries(Object.keys(COMPONENTS).map((name) => [name, name])),
    },
    'klondike-react/locales/de': LOCALES,
    'react/jsx-runtime': { jsx: (type, props) => ({ type, props }) },
  };
  const exports = {};
  new Function('require', 'exports', outputText)((name) => modules[name], exports);
  const { type, props } = exports.Game();
  const comparable = ({ slots, ...rest }) => ({
    ...rest,
    slots: slots && [slots.panel, slots.result()].map(({ type, props }) => ({ type, props })),
  });
  expect(type).toBe(embed.component);
  expect(comparable(props)).toEqual(comparable(valuesOf(embed)));
});

it('type-checks as shown', { timeout: 120_000 }, () => {
  const workspace = resolve(import.meta.dirname, '../../../..');
  const { config } = ts.readConfigFile(resolve(workspace, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, workspace);
  const mistake = codeOf({ component: 'Klondike', props: { draw: { value: 2 } } });
  const files = new Map(
    [mistake, ...embeds.map(codeOf)].map((code, i) => [
      resolve(import.meta.dirname, `../games/${i}.tsx`),
      code,
    ]),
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
