import { RULES } from '../games/catalogue';
import { THEMES } from '../ui/theme';

export type Value = string | number | boolean;
export type Values = Readonly<Record<string, Value | undefined>>;

/** Props by name, each with the values that it takes, the default first. */
export type Fields = Readonly<Record<string, readonly Value[]>>;

interface Component {
  /** The game's own options. */
  rules: Fields;
  /** Settings that only this game has. */
  settings?: Fields;
  /** Whether `assist` is on by default. */
  assist: boolean;
}

export const COMPONENTS = {
  Klondike: { rules: RULES.klondike, settings: { hints: ['perfect', 'fair'] }, assist: false },
  Spider: { rules: RULES.spider, assist: false },
  FreeCell: {
    rules: { freeCells: [4, 3, 2, 1] },
    settings: { autoHome: [true, false] },
    assist: false,
  },
  Pyramid: { rules: {}, assist: false },
  TriPeaks: { rules: {}, assist: false },
  Convergence: { rules: { freeCells: RULES.convergence.cells }, assist: true },
  Solitaire: { rules: {}, assist: false },
} satisfies Record<string, Component>;

export type ComponentName = keyof typeof COMPONENTS;

const LOOK: Fields = {
  theme: THEMES,
  deck: ['classic', 'four-colour'],
  back: ['rings', 'lattice', 'waves', 'plain'],
  hand: ['right', 'left'],
};

const SWITCHES: Fields = {
  winnableOnly: [false, true],
  oneTap: [false, true],
  clock: [true, false],
  sound: [false, true],
  showVerdict: [false, true],
};

export const TIME_ZONES = ['UTC', 'America/New_York', 'Europe/Berlin', 'Asia/Tokyo'];
export const CHROME_PARTS = ['status', 'panel', 'toolbar', 'dialogs', 'prompts'];
export const ACTIONS = ['newGame', 'restart', 'chooseDeal', 'daily', 'undo', 'redo', 'hint'];

/** The state of the form. */
export interface Choices {
  component: ComponentName;
  /** What was chosen in the form. A setting here becomes a prop, which locks it. */
  given: Values;
  /** What was chosen in the table's own Settings. It becomes `defaultSettings`, and stays unlocked. */
  defaults: Values;
  hiddenChrome: readonly string[];
  hiddenActions: readonly string[];
}

export const FIRST_CHOICES: Choices = {
  component: 'Klondike',
  given: { assist: true },
  defaults: {},
  hiddenChrome: [],
  hiddenActions: [],
};

export function settingsOf(name: ComponentName): Fields {
  const component: Component = COMPONENTS[name];
  return { ...LOOK, ...component.settings, ...SWITCHES };
}

/** Everything that the player can change in this component's Settings. */
export const fieldsOf = (name: ComponentName): Fields => ({
  ...COMPONENTS[name].rules,
  ...settingsOf(name),
});

const keep = (values: Values, test: (name: string, value: Value | undefined) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => test(name, value)));

/** The form takes over this prop, from the table's Settings too. `undefined` clears it. */
export const withProp = (choices: Choices, name: string, value: Value | undefined): Choices => ({
  ...choices,
  given: { ...choices.given, [name]: value },
  defaults: keep(choices.defaults, (each) => each !== name),
});

/** Drops what belonged to the game before, such as its `freeCells`. */
export function withComponent(choices: Choices, component: ComponentName): Choices {
  const [before, after] = [fieldsOf(choices.component), fieldsOf(component)];
  const applies = (name: string, value: Value | undefined): boolean =>
    !before[name] || (after[name]?.some((choice) => choice === value) ?? false);
  const { given, defaults } = choices;
  return { ...choices, component, given: keep(given, applies), defaults: keep(defaults, applies) };
}

/** Takes in the table's settings, after a change in its own Settings. */
export function withTableSettings(choices: Choices, settings: Values): Choices {
  const fields = fieldsOf(choices.component);
  const usual = (name: string): Value | undefined =>
    name === 'passes' && settings.scoring === 'vegas' ? settings.draw : fields[name]?.[0];
  const defaults = keep(
    settings,
    (name, value) => name in fields && choices.given[name] === undefined && value !== usual(name),
  );
  const isSame = JSON.stringify(defaults) === JSON.stringify(choices.defaults);
  return isSame ? choices : { ...choices, defaults };
}
