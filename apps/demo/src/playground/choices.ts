import { RULES } from '../games/catalogue';
import { THEMES } from '../ui/theme';
import { WITH_AUTO_HOME, type DefinedName } from './definedGames';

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

const AUTO_HOME: Fields = { autoHome: [true, false] };
const DIFFICULTY: Fields = { difficulty: ['any', 'easy', 'medium', 'hard'] };

export const COMPONENTS = {
  Klondike: {
    rules: RULES.klondike,
    settings: { hints: ['perfect', 'fair'], autoHome: [false, true] },
    assist: false,
  },
  Spider: { rules: RULES.spider, assist: false },
  FreeCell: { rules: { freeCells: [4, 3, 2, 1] }, settings: AUTO_HOME, assist: false },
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
  largePrint: [false, true],
  oneTap: [false, true],
  clock: [true, false],
  sound: [false, true],
  showVerdict: [false, true],
};

export const TIME_ZONES = ['UTC', 'America/New_York', 'Europe/Berlin', 'Asia/Tokyo'];
export const CHROME_PARTS = ['status', 'panel', 'toolbar', 'dialogs', 'prompts'];
export const ACTIONS = ['newGame', 'restart', 'chooseDeal', 'daily', 'undo', 'redo', 'hint'];

/** Which game is on the table. */
export interface Table {
  component: ComponentName;
  /** It counts only while the component is `Solitaire`. */
  game: DefinedName;
}

/** The state of the form. */
export interface Choices extends Table {
  /** What was chosen in the form. A setting here becomes a prop, which locks it. */
  given: Values;
  /** What was chosen in the table's own Settings. It becomes `defaultSettings`, and stays unlocked. */
  defaults: Values;
  hiddenChrome: readonly string[];
  hiddenActions: readonly string[];
}

export const FIRST_CHOICES: Choices = {
  component: 'Klondike',
  game: 'golf',
  given: { assist: true },
  defaults: {},
  hiddenChrome: [],
  hiddenActions: [],
};

export function settingsOf({ component, game }: Table): Fields {
  const { settings }: Component = COMPONENTS[component];
  const hasAutoHome = component === 'Solitaire' && WITH_AUTO_HOME.includes(game);
  const grades = component !== 'Solitaire' && DIFFICULTY;
  return { ...grades, ...LOOK, ...(hasAutoHome ? AUTO_HOME : settings), ...SWITCHES };
}

/** Everything that the player can change in this table's Settings. */
export const fieldsOf = (table: Table): Fields => ({
  ...COMPONENTS[table.component].rules,
  ...settingsOf(table),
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
export function withTable(choices: Choices, change: Partial<Table>): Choices {
  const [before, after] = [fieldsOf(choices), fieldsOf({ ...choices, ...change })];
  const applies = (name: string, value: Value | undefined): boolean =>
    !before[name] || (after[name]?.some((choice) => choice === value) ?? false);
  const { given, defaults } = choices;
  return { ...choices, ...change, given: keep(given, applies), defaults: keep(defaults, applies) };
}

/** Takes in the table's settings, after a change in its own Settings. */
export function withTableSettings(choices: Choices, settings: Values): Choices {
  const fields = fieldsOf(choices);
  const usual = (name: string): Value | undefined =>
    name === 'passes' && settings.scoring === 'vegas' ? settings.draw : fields[name]?.[0];
  const defaults = keep(
    settings,
    (name, value) => name in fields && choices.given[name] === undefined && value !== usual(name),
  );
  const isSame = JSON.stringify(defaults) === JSON.stringify(choices.defaults);
  return isSame ? choices : { ...choices, defaults };
}
