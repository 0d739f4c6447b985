import leven from 'leven';
import { badArgument, quote } from '#core/result';
import { findChoice, isRecord, plainText } from '#core/solitaire/options';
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
  chrome: 'flag', largePrint: 'flag',
  draw: 'rule', scoring: 'rule', passes: 'rule', freeCells: 'rule', suits: 'rule',
  game: 'text', storageKey: 'text', adoptFrom: 'text', persistence: 'text',
  deal: 'value', daily: 'value', layout: 'value', options: 'value', defaultSettings: 'value',
  saveDelayMs: 'value', theme: 'value', deck: 'value', back: 'value', hand: 'value', hints: 'value',
  difficulty: 'value', actions: 'value', keymap: 'value', messages: 'value',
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
export function meaningOf(name: PropName, value: unknown): unknown {
  const text = plainText(value)?.replaceAll('-', '');
  const isOnByItself = text === '' || text === name.toLowerCase();
  return KINDS[name] === 'flag' && isOnByItself ? true : value;
}

function parseJson(name: PropName, value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*\{/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return badArgument(name, value, 'valid JSON');
  }
}

function parse(name: PropName, given: unknown, { game }: GameModule): unknown {
  const value = parseJson(name, given);
  if (KINDS[name] === 'rule' && !(name in game.optionValues)) {
    badArgument(name, value, `left out in ${game.name}`);
  }
  // A page has no way to make the nodes that it would have to return.
  if (name === 'deck' && isRecord(value) && value.render) {
    throw new RangeError('deck cannot have a render function here. Give it pictures with face');
  }
  return value;
}

/**
 * The prop of which an attribute's name is a misspelling. Any other unknown name is left alone,
 * since frameworks and browser extensions add attributes of their own.
 */
export function misspeltProp(attribute: string): PropName | undefined {
  if (PROP_BY_ATTRIBUTE.has(attribute)) return undefined;
  if (looksLikeSaving(attribute)) return attribute.startsWith('p') ? 'persistence' : 'storageKey';
  const letters = attribute.replace(/[-_]/g, '');
  return PROP_NAMES.find(
    (name) => name[0] === attribute[0] && leven(letters, name.toLowerCase()) <= 2,
  );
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
  if (plainText(props.persistence)) {
    // Text can only turn saving off, and the table's message would ask for an adapter.
    reader.value(
      'persistence',
      props.persistence,
      (name, value) =>
        findChoice(value, [false]) ?? badArgument(name, value, '"off" or an adapter'),
    );
    props.persistence = null;
  }
  for (const attribute of element.getAttributeNames()) {
    const meant = misspeltProp(attribute);
    if (!meant) continue;
    const message = `There is no attribute ${quote(attribute)}. Did you mean "${kebabCase(meant)}"?`;
    reader.mistakes.push(new RangeError(message));
    // As in the component, nothing is saved when it is unclear whose data it is.
    if (looksLikeSaving(meant)) props.persistence = null;
  }
  return props;
}

/** A mistake's message starts with the prop's name. This puts it as the page has spelt it. */
export const asSpelt = (message: string, all: GivenProps): string =>
  message.replace(/^(A field of )?(\w+)/, (start, lead: string = '', name: string) => {
    const attribute = isProp(name) && all.get(name)?.attribute;
    return attribute ? lead + attribute : start;
  });
