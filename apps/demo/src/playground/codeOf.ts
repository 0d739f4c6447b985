import type { Embed, Prop } from './embed';

/** About what the code box shows without scrolling. */
export const LINE_LENGTH: number = 42;

function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
  return fields.length === 1
    ? `{ ${fields[0]} }`
    : `{\n${fields.map((field) => `      ${field},\n`).join('')}    }`;
}

function attribute(name: string, { value, code = literal(value) }: Prop): string {
  if (value === true) return name;
  return typeof value === 'string' ? `${name}="${value}"` : `${name}={${code}}`;
}

/** One import for each module, with all the names that come from it. */
function importsOf(needs: Pick<Prop, 'code' | 'from'>[]): string[] {
  return [...new Set(needs.flatMap(({ from }) => from ?? []))].map((module) => {
    const names = needs.filter(({ from }) => from === module).map(({ code }) => code);
    const list = names.length === 1 ? ` ${names[0]} ` : `\n  ${names.join(',\n  ')},\n`;
    return `import {${list}} from '${module}';`;
  });
}

/** A whole module that renders this table. */
export function codeOf({ component, props }: Embed): string {
  const attributes = Object.entries(props).map(([name, prop]) => attribute(name, prop));
  const oneLine = `  <${[component, ...attributes].join(' ')} />`;
  const element =
    oneLine.length <= LINE_LENGTH
      ? [oneLine]
      : [`  <${component}`, ...attributes.map((text) => `    ${text}`), '  />'];
  const imports = importsOf([{ code: component, from: 'klondike-react' }, ...Object.values(props)]);
  return [...imports, '', 'export const Game = () => (', ...element, ');', ''].join('\n');
}
