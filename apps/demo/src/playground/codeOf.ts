import type { Embed } from './choices';

/** About what the code box shows without scrolling. */
const LINE_LENGTH = 42;

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  if (typeof value === 'string') return `${name}="${value}"`;
  if (typeof value !== 'object' || value === null) return `${name}={${String(value)}}`;
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${String(field)}`);
  return fields.length === 1
    ? `${name}={{ ${fields[0]} }}`
    : `${name}={{\n${fields.map((field) => `      ${field},\n`).join('')}    }}`;
}

/** A whole module that renders this table. */
export function codeOf({ component, props }: Embed): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => attribute(name, value));
  const oneLine = `  <${[component, ...attributes].join(' ')} />`;
  const element =
    oneLine.length <= LINE_LENGTH
      ? [oneLine]
      : [`  <${component}`, ...attributes.map((text) => `    ${text}`), '  />'];
  return [
    `import { ${component} } from 'klondike-react';`,
    '',
    'export const Game = () => (',
    ...element,
    ');',
    '',
  ].join('\n');
}
