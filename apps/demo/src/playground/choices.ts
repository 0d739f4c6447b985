import type { ConvergenceProps, KlondikeProps, Settings } from 'klondike-react';
import type { Route } from '../address/route';

export const CHROME_PARTS = ['status', 'panel', 'toolbar', 'dialogs', 'prompts'] as const;
type ChromePart = (typeof CHROME_PARTS)[number];

/** The state of the form. What is `undefined` is left to the player. */
export interface Choices {
  component: 'Klondike' | 'Convergence';
  deal?: Route['deal'];
  draw?: Route['draw'];
  freeCells?: Route['cells'];
  theme?: Settings['theme'];
  deck?: Settings['deck'];
  hand?: Settings['hand'];
  assist: boolean;
  winnableOnly: boolean;
  oneTap: boolean;
  clock: boolean;
  reducedMotion: boolean;
  paused: boolean;
  hiddenChrome: readonly ChromePart[];
}

export const FIRST_CHOICES: Choices = {
  component: 'Klondike',
  assist: true,
  winnableOnly: false,
  oneTap: false,
  clock: true,
  reducedMotion: false,
  paused: false,
  hiddenChrome: [],
};

/** The one source of both the live table and its code. */
export type Embed =
  | { component: 'Klondike'; props: KlondikeProps & { store?: undefined } }
  | { component: 'Convergence'; props: ConvergenceProps & { store?: undefined } };

const unless = (usual: boolean, value: boolean): boolean | undefined =>
  value === usual ? undefined : value;

function chromeWithout(hidden: readonly ChromePart[]): KlondikeProps['chrome'] {
  if (hidden.length === 0) return undefined;
  if (hidden.length === CHROME_PARTS.length) return false;
  const inOrder = CHROME_PARTS.filter((part) => hidden.includes(part));
  return Object.fromEntries(inOrder.map((part) => [part, false]));
}

/** A prop that would only repeat its default is left out. */
export function embedOf(choices: Choices): Embed {
  const { component, deal, draw, freeCells, theme, deck, hand } = choices;
  const shared = {
    deal,
    theme,
    deck,
    hand,
    assist: unless(component === 'Convergence', choices.assist),
    winnableOnly: unless(false, choices.winnableOnly),
    oneTap: unless(false, choices.oneTap),
    clock: unless(true, choices.clock),
    reducedMotion: unless(false, choices.reducedMotion),
    paused: unless(false, choices.paused),
    chrome: chromeWithout(choices.hiddenChrome),
  };
  return component === 'Klondike'
    ? { component, props: { draw, ...shared } }
    : { component, props: { freeCells, ...shared } };
}
