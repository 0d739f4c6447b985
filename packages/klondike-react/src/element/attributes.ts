import { badArgument, quote } from '#core/result';
import { plainText } from '#core/solitaire/options';
import { looksLikeSaving } from '../root/readStoreOptions';
import type { GameModule } from '../store/gameModule';
import type { Reader } from '../values/reader';
import type { SolitaireElementProps } from './types';

export type PropName = keyof SolitaireElementProps;

/** A `flag` is on when it has no value, a `rule` is some games' own, and `text` is never JSON. */
// prettier-ignore
const KINDS: Record<PropName, 'flag' | 'rule' | 'text' | 'value'> = {
  assist: 'flag', winnableOnly: 'flag', clock: 'flag', sound: 'flag', oneTap: 'flag',
  showVerdict: 'flag', autoHome: 'flag', autoFocus: 'flag', paused: 'flag', reducedMotion: 'flag',
  chrome: 'flag',
  draw: 'rule', scoring: 'rule', passes: 'rule', freeCells: 'rule', suits: 'rule',
  game: 'text', storageKey: 'text', adoptFrom: 'text', persistence: 'text',
  deal: 'value', daily: 'value', layout: 'value', options: 'value', defaultSettings: 'value',
  saveDelayMs: 'value', theme: 'value', deck: 'value', back: 'value', hand: 'value', hints: 'value',
  actions: 'value', keymap: 'value', messages: 'value',
};

const isProp = (name: string): name is PropName => name in KINDS;

export const PROP_NAMES: PropName[] = Object.keys(KINDS).filter(isProp);

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** HTML turns a `storageKey` that was copied from JSX into `storagekey`, so that counts too. */
export const PROP_BY_ATTRIBUTE: ReadonlyMap<string, PropName> = new Map(
  PROP_NAMES.flatMap((name) => [
    [kebabCase(name), name],
    [name.toLowerCase(), name],
  ]),
);

/** A prop's value, and the attribute that gave it if one did. */
export interface Given {
  value: unknown;
  attribute?: string;
}

export type GivenProps = ReadonlyMap<PropName, Given>;

/** A flag may be written `assist` or `assist="assist"`. Vue sets the property to that same text. */
export function given(name: PropName, value: unknown, attribute?: string): Given {
  const text = plainText(value);
  const isOn =
    KINDS[name] === 'flag' && (text === '' || PROP_BY_ATTRIBUTE.get(text ?? '') === name);
  return { value: isOn || value, attribute };
}

function parse(name: PropName, value: unknown, { game }: GameModule): unknown {
  if (KINDS[name] === 'rule' && !(name in game.optionValues)) {
    badArgument(name, value, `left out in ${game.name}`);
  }
  if (KINDS[name] === 'text' || typeof value !== 'string' || !/^\s*\{/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return badArgument(name, value, 'valid JSON');
  }
}

/** The attributes that any element may have, besides those that are also its properties. */
const GLOBAL = /^(class|is|name|key|ref|xmlns|exportparts|item.*|on.*)$/;
/** What frameworks and extensions add: `data-v-1`, `x-show`, `hx-get`, `_ngcontent` or `wire:id`. */
const FOREIGN = /^(data|aria|..?)-|[^a-z-]/;

function strayAttributes(element: HTMLElement): string[] {
  const inherited = Object.keys(HTMLElement.prototype).map(plainText);
  const isKnown = (name: string): boolean =>
    PROP_BY_ATTRIBUTE.has(name) || inherited.includes(name) || name in Element.prototype;
  return element
    .getAttributeNames()
    .filter((name) => looksLikeSaving(name) || !(GLOBAL.test(name) || FOREIGN.test(name)))
    .filter((name) => !isKnown(name));
}

/** The props for the table, which checks their values. What only HTML can get wrong is noted here. */
export function propsOf(
  reader: Reader,
  element: HTMLElement,
  all: GivenProps,
  module: GameModule,
): Record<string, unknown> {
  const props: Record<string, unknown> = {};
  for (const [name, { value }] of all) {
    // The table gives its own meaning to a `persistence` of null and to a key of no text.
    props[name] =
      KINDS[name] === 'text' ? value : reader.value(name, value, () => parse(name, value, module));
  }
  for (const name of strayAttributes(element)) {
    reader.mistakes.push(new RangeError(`There is no attribute called ${quote(name)}`));
    // As in the component, nothing is saved when it is unclear whose data it is.
    if (looksLikeSaving(name)) props.persistence = null;
  }
  return props;
}

/** A mistake's message starts with the prop's name. This puts it as the page has spelt it. */
export const asSpelt = (message: string, all: GivenProps): string =>
  message.replace(/^(A field of )?(\w+)/, (start, lead: string = '', name: string) => {
    const attribute = isProp(name) && all.get(name)?.attribute;
    return attribute ? lead + attribute : start;
  });
