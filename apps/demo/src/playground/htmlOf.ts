import { LINE_LENGTH } from './codeOf';
import type { Embed } from './embed';
import { LOG_EVENTS } from './logEvents';

/** The element takes these by name, as `lang`, as children or from a script. */
const NOT_ATTRIBUTES: readonly string[] = ['game', 'messages', 'slots', 'onEvent'];

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

function quoted(text: string, mark: '"' | "'"): string {
  const escaped = text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll(mark, mark === '"' ? '&quot;' : '&#39;');
  return mark + escaped + mark;
}

function attribute(prop: string, value: unknown): string {
  const name = kebabCase(prop);
  if (value === true) return name;
  if (typeof value !== 'object' || value === null) return `${name}=${quoted(String(value), '"')}`;
  const json = JSON.stringify(value, null, Object.keys(value).length > 1 ? 2 : 0);
  // Single quotes leave JSON's own quotes readable.
  return `${name}=${quoted(json, "'").replaceAll('\n', '\n  ')}`;
}

function tag(name: string, attributes: string[], content: string = ''): string {
  const oneLine = `<${[name, ...attributes].join(' ')}>`;
  const end = `</${name}>`;
  const firstLine = content ? oneLine : oneLine + end;
  const start =
    firstLine.length <= LINE_LENGTH && !firstLine.includes('\n')
      ? oneLine
      : [`<${name}`, ...attributes.map((text) => `  ${text}`), '>'].join('\n');
  return `${start}${content && `\n${indent(content)}\n`}${end}`;
}

function gameAttribute({ component, props }: Embed): string[] {
  if (component === 'Klondike') return [];
  if (component === 'Solitaire') return [attribute('game', props.game?.code)];
  return [attribute('game', component.charAt(0).toLowerCase() + component.slice(1))];
}

/** HTML that shows this table on any page, with the scripts of the demo that is served at `page`. */
export function htmlOf(embed: Embed, page: Pick<URL, 'origin' | 'pathname'>): string {
  const { props } = embed;
  const src = new URL('element/element.js', page.origin + page.pathname).href;
  const attributes = Object.entries(props)
    .filter(([name]) => !NOT_ATTRIBUTES.includes(name))
    .map(([name, { value }]) => attribute(name, value));
  return [
    tag('solitaire-game', [...gameAttribute(embed), ...attributes], props.slots?.html),
    ...(props.onEvent ? [tag('script', ['type="module"'], LOG_EVENTS)] : []),
    // Modules run in order, so the listeners are in place before the element starts.
    tag('script', ['type="module"', attribute('src', src)]),
    '',
  ].join('\n');
}
