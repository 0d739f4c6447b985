import { de } from 'klondike-react/locales/de';
import { es } from 'klondike-react/locales/es';
import { fr } from 'klondike-react/locales/fr';
import { ACTIONS, CHROME_PARTS, COMPONENTS, fieldsOf, type Choices } from './choices';
import { DEFINED_GAMES } from './definedGames';

/** A prop's value, with the code that gives it where that is more than a literal. */
export interface Prop {
  value: unknown;
  code?: string;
  /** The import that `code` needs. */
  from?: string;
  /** The custom element's children, which take the place of this prop. */
  html?: string;
}

/** The one source of the live table, its JSX and its HTML. */
export interface Embed {
  component: Choices['component'];
  props: Record<string, Prop>;
}

export const LOCALES = { de, es, fr };

const ON_EVENT: Prop = { value: console.log, code: 'console.log' };
const SLOTS: Prop = {
  value: { panel: <b>Your logo</b>, result: () => <p>Well played!</p> },
  code: `{
      panel: <b>Your logo</b>,
      result: () => <p>Well played!</p>,
    }`,
  html: '<b slot="panel">Your logo</b>\n<p slot="result">Well played!</p>',
};

function turnedOff(all: readonly string[], hidden: readonly string[]): object | undefined {
  const entries = all.filter((name) => hidden.includes(name)).map((name) => [name, false]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A prop that would only repeat its default is left out. */
export function embedOf(choices: Choices): Embed {
  const { component, game, given, defaults, hiddenChrome, hiddenActions } = choices;
  const { rules, assist } = COMPONENTS[component];
  const pick = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, given[name]]));
  const literals = {
    ...pick(Object.keys(rules)),
    deal: given.deal,
    daily: given.daily && { timeZone: given.daily },
    ...pick(['theme', 'deck', 'back', 'hand']),
    assist: given.assist === assist ? undefined : given.assist,
    ...pick([...Object.keys(fieldsOf(choices)), 'reducedMotion', 'paused']),
    defaultSettings: Object.keys(defaults).length > 0 ? defaults : undefined,
    chrome:
      hiddenChrome.length === CHROME_PARTS.length ? false : turnedOff(CHROME_PARTS, hiddenChrome),
    actions: turnedOff(ACTIONS, hiddenActions),
  };

  const props: Embed['props'] = {};
  if (component === 'Solitaire') {
    props.game = { value: DEFINED_GAMES[game], code: game, from: 'klondike-react' };
  }
  for (const [name, value] of Object.entries(literals)) {
    if (value !== undefined) props[name] = { value };
  }
  for (const [code, value] of Object.entries(LOCALES)) {
    if (code !== given.messages) continue;
    props.messages = { value, code, from: `klondike-react/locales/${code}` };
    props.lang = { value: code };
  }
  if (given.slots) props.slots = SLOTS;
  if (given.onEvent) props.onEvent = ON_EVENT;
  return { component, props };
}

export const valuesOf = ({ props }: Embed): Record<string, unknown> =>
  Object.fromEntries(Object.entries(props).map(([name, { value }]) => [name, value]));
