// Describes the custom element to editors and tools, in the Custom Elements Manifest format. All of
// it is read from the element's types and styles, so that it cannot fall behind them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const PACKAGE: string = fileURLToPath(new URL('../../packages/klondike-react', import.meta.url));
const TYPES: string = join(PACKAGE, 'src/element/types.ts');
const SCRIPT = 'dist/element/element.js';

const SLOTS = [
  { name: '', description: 'Shown until the game has loaded.' },
  { name: 'panel', description: 'Shown at the start of the panel.' },
  { name: 'result', description: 'Shown in the result of a win, above its buttons.' },
];

interface Member {
  name: string;
  description: string;
  type: { text: string };
}

function typeReader(): { membersOf(name: string): Member[]; descriptionOf(name: string): string } {
  const { config } = ts.readConfigFile(join(PACKAGE, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, PACKAGE);
  const program = ts.createProgram([TYPES], { ...options, types: [] });
  const checker = program.getTypeChecker();

  function symbolOf(name: string): ts.Symbol {
    const found = program
      .getSourceFiles()
      .filter(({ fileName }) => /\/(element\/types|store\/events)\.ts$/.test(fileName))
      .flatMap((file) => checker.getSymbolAtLocation(file) ?? [])
      .flatMap((module) => checker.tryGetMemberInModuleExports(name, module) ?? []);
    if (!found[0]) throw new Error(`The element's types have no ${name}.`);
    return found[0];
  }
  const commentOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replaceAll('\n', ' ');
  const textOf = (symbol: ts.Symbol): string =>
    checker
      .typeToString(
        checker.getTypeOfSymbol(symbol),
        undefined,
        ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation,
      )
      .replace(/ \| undefined$/, '');

  return {
    descriptionOf: (name) => commentOf(symbolOf(name)),
    membersOf: (name) =>
      checker
        .getDeclaredTypeOfSymbol(symbolOf(name))
        .getProperties()
        .map((each) => ({
          name: each.name,
          description: commentOf(each),
          type: { text: textOf(each) },
        })),
  };
}

/** The properties with one dash after `kl` that the table's styles read. */
function cssProperties(stylesheets: string[]): { name: string }[] {
  const css = stylesheets.map((file) => readFileSync(file, 'utf8')).join('');
  return [...new Set(css.match(/(?<=var\(\s*)--kl-\w[\w-]*/g))].sort().map((name) => ({ name }));
}

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function elementManifest(stylesheets: string[]): object {
  const { membersOf, descriptionOf } = typeReader();
  const props = membersOf('SolitaireElementProps');
  const store = membersOf('SolitaireElement').find(({ name }) => name === 'store');
  const gameEvents = membersOf('EventDetails').map(({ name, description }) => {
    const event = `solitaire-${kebabCase(name)}`;
    return { name: event, description, type: { text: `SolitaireEventMap['${event}']` } };
  });
  const element = {
    kind: 'class',
    name: 'SolitaireElement',
    description: descriptionOf('SolitaireElement'),
    customElement: true,
    tagName: 'solitaire-game',
    superclass: { name: 'HTMLElement' },
    attributes: props.map((prop) => ({
      ...prop,
      name: kebabCase(prop.name),
      fieldName: prop.name,
    })),
    members: [
      ...props.map((prop) => ({ kind: 'field', ...prop, attribute: kebabCase(prop.name) })),
      { kind: 'field', ...store, readonly: true },
    ],
    events: [...membersOf('ElementEvents'), ...gameEvents],
    slots: SLOTS,
    cssProperties: cssProperties(stylesheets),
  };
  const declaration = { name: element.name, module: SCRIPT };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
  return {
    schemaVersion: '2.1.0',
    modules: [
      { kind: 'javascript-module', path: SCRIPT, declarations: [element], exports: [definition] },
    ],
  };
}
