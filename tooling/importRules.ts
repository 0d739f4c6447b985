import { cruise, type IForbiddenRuleType, type IModule } from 'dependency-cruiser';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const CORE = '^packages/klondike-core/src';
const REACT = '^packages/klondike-react/src';
const PACKAGE = '^packages/[^/]+/src';

const NOT_SHIPPED = '\\.(test|stories)\\.|/(testing|stories|node_modules|dist|test-results)/';

/** The files directly in a package's `src`, and the custom element, may name every game. */
const RULES: IForbiddenRuleType[] = [
  {
    name: 'no-file-cycle',
    comment: 'Files must not import each other in a circle, not even for types.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'table-and-chrome-apart',
    comment: 'The table and the chrome meet only in root/.',
    from: { path: `${REACT}/(table|chrome)/` },
    to: { path: `${REACT}/(table|chrome)/`, pathNot: `${REACT}/$1/` },
  },
  {
    name: 'shared-code-imports-no-game',
    comment: 'Shared code serves every game. Take the game as an argument.',
    from: { path: `${PACKAGE}/(?!(games|element)/)[^/]+/` },
    to: { path: [`${PACKAGE}/games/`, `${PACKAGE}/(index|solve|advise)\\.ts$`] },
  },
  {
    name: 'nothing-imports-the-element',
    comment: 'A React host must get none of the custom element.',
    from: { path: `${REACT}/(?!element/)` },
    to: { path: `${REACT}/element/` },
  },
  {
    name: 'games-apart',
    comment: 'A bundle with one game must hold no other. Move what they share out of games/.',
    from: { path: `${PACKAGE}/games/([^/]+)/` },
    to: { path: `${PACKAGE}/games/[^/]+/`, pathNot: `${PACKAGE}/games/$1/` },
  },
  {
    name: 'catalogue-uses-the-public-api',
    comment: 'A game of the catalogue has only what a host has, and imports it from ./api.',
    from: { path: `${CORE}/games/catalogue/(?!api\\.ts$)` },
    to: { pathNot: `${CORE}/games/catalogue/api\\.ts$` },
  },
  {
    name: 'cards-import-no-more',
    comment: 'The card kit lies beneath every game.',
    from: { path: `${CORE}/cards/` },
    to: { path: `${CORE}/(?!cards/|result\\.ts$)` },
  },
  {
    name: 'components-use-commands',
    comment: 'A component reads the view and calls commands, through store/hooks.ts alone.',
    from: { path: `${REACT}/(?!(store|root|games|element)/)[^/]+/` },
    to: { path: `${REACT}/store/(?!hooks\\.ts$)` },
  },
  {
    name: 'roots-use-commands',
    comment: 'A root may make a store, but changes it only through commands.',
    from: { path: `${REACT}/(root|games|element)/` },
    to: {
      path: `${REACT}/store/(?!(hooks|publicStore|useSolitaire)\\.ts$)`,
      dependencyTypesNot: ['type-only'],
    },
  },
];

/** For each file or folder, the siblings that it imports from, each with one import as evidence. */
type SiblingGraph = Map<string, Map<string, string>>;

/** An import counts at the level where the two paths part, so every depth of the tree is checked. */
function siblingGraph(modules: IModule[]): SiblingGraph {
  const graph: SiblingGraph = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = [source.split('/'), resolved.split('/')];
      const depth = from.findIndex((name, index) => name !== to[index]) + 1;
      const importer = from.slice(0, depth).join('/');
      const imports = graph.get(importer) ?? new Map<string, string>();
      graph.set(importer, imports.set(to.slice(0, depth).join('/'), `${source} → ${resolved}`));
    }
  }
  return graph;
}

/**
 * dependency-cruiser's own folder rule lumps a folder's files together, so that an index and the
 * helpers beside it would make a cycle with every subfolder.
 */
function folderCycles(modules: IModule[]): string[] {
  const graph = siblingGraph(modules);
  const files = new Set(modules.map(({ source }) => source));
  const seen = new Set<string>();
  const cycles: string[] = [];
  function visit(node: string, path: string[]): void {
    if (path.includes(node)) {
      const cycle = path.slice(path.indexOf(node));
      const imports = cycle.map((from, index) => graph.get(from)?.get(cycle[index + 1] ?? node));
      // A cycle of files alone has a rule of its own.
      if (cycle.some((member) => !files.has(member))) {
        const heading = 'no-folder-cycle: Folders must not import each other in a circle.';
        cycles.push([heading, ...imports].join('\n  '));
      }
    } else if (!seen.has(node)) {
      seen.add(node);
      for (const next of graph.get(node)?.keys() ?? []) visit(next, [...path, node]);
    }
  }
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

/** Where the workspace's own import names lead, as the type checker has them. */
function aliasesIn(workspace: string): Record<string, string> {
  const base = readFileSync(join(import.meta.dirname, '../tsconfig.base.json'), 'utf8');
  const paths: Record<string, [string]> = JSON.parse(base).compilerOptions.paths;
  return Object.fromEntries(
    Object.entries(paths).map(([name, [target]]) => [
      name.endsWith('/*') ? name.slice(0, -2) : `${name}$`,
      join(workspace, target.replace(/\/\*.*/, '')),
    ]),
  );
}

/** Describes each import in those folders of a workspace that breaks a rule of the architecture. */
export async function checkImports(workspace: string, folders: string[]): Promise<string[]> {
  const { output } = await cruise(
    folders,
    {
      baseDir: workspace,
      validate: true,
      ruleSet: { forbidden: RULES },
      tsPreCompilationDeps: true,
      includeOnly: '^(packages|apps|examples)/',
      exclude: NOT_SHIPPED,
    },
    { alias: aliasesIn(workspace) },
  );
  if (typeof output === 'string') throw new Error(`Expected a graph, but got: ${output}`);
  const broken = output.summary.violations.map(({ rule, from, to, cycle }) => {
    const route = [from, ...(cycle?.map(({ name }) => name) ?? [to])].join(' → ');
    return `${rule.name}: ${RULES.find(({ name }) => name === rule.name)?.comment}\n  ${route}`;
  });
  return [...broken, ...folderCycles(output.modules)];
}
