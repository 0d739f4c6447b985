import { withSettings } from '#core/saves/playerData';
import type { GameRecord, SavedSettings } from '#core/saves/types';
import type { OptionValue, SolitaireGame } from '#core/solitaire/game';
import type { Grade } from '#core/solitaire/grades';
import type { Settings } from '../shared/settings';
import { CHOICES, DIFFICULTIES, HINTS, choicesOf } from '../values/settingChoices';
import type { EnvironmentState } from './environmentSlice';
import { changeData } from './saveGame';
import { gameOf, hasAssist, isLoaded, positionOf, type State, type TableStore } from './tableStore';

/** One row of the settings form. */
export interface SettingField {
  name: string;
  value: OptionValue;
  choices: readonly OptionValue[];
  /** A prop decides it. */
  locked: boolean;
  /** It differs from the game in play, and applies from the next deal. */
  pending: boolean;
  /** Present in our `difficulty` row alone: whether the rules for the next deal have graded deals. */
  hasGrades?: boolean;
}

interface Resolved {
  chosen: SavedSettings;
  locks: Readonly<Record<string, unknown>>;
  settings: Settings & SavedSettings;
  /** The game's options for the next deal. */
  options: unknown;
}

/** Every setting's value as a game's options have it. An option that they leave out is the default. */
function optionSettings(game: SolitaireGame, options: unknown): SavedSettings {
  const defaults = Object.entries(game.optionValues).map(([name, [first]]) => [name, first]);
  return Object.assign(Object.fromEntries(defaults), options);
}

/** A lock comes first, then the player's choice, then the host's default, then ours. */
function resolveSettings({ environment }: State, chosen: SavedSettings): Resolved {
  const { module, props } = environment;
  const { game } = module;
  const { winnableOnly, difficulty, rules: lockedRules, defaultSettings } = environment.options;
  const locks: Resolved['locks'] = { ...props.locks, winnableOnly, difficulty, ...lockedRules };
  const defaults: Resolved['locks'] = { ...defaultSettings };
  const given = <T>(name: string, choices: readonly T[]): T | undefined =>
    [locks, chosen, defaults].flatMap((layer) => choices.filter((each) => each === layer[name]))[0];
  const read = <Name extends keyof typeof CHOICES>(name: Name): (typeof CHOICES)[Name][number] =>
    given<(typeof CHOICES)[Name][number]>(name, CHOICES[name]) ?? CHOICES[name][0];
  // Only what was really chosen, since one option's default may depend on another.
  const rules = Object.entries(game.optionValues).map(([name, all]) => [name, given(name, all)]);
  const options = game.readOptions(Object.fromEntries(rules));
  const { autoHome } = choicesOf(module);
  const settings = {
    ...optionSettings(game, options),
    theme: read('theme'),
    deck: read('deck'),
    back: read('back'),
    largePrint: read('largePrint'),
    sound: read('sound'),
    hand: read('hand'),
    clock: read('clock'),
    oneTap: read('oneTap'),
    winnableOnly: read('winnableOnly'),
    showVerdict: read('showVerdict'),
    ...(module.grades && { difficulty: given('difficulty', DIFFICULTIES) ?? 'any' }),
    ...(autoHome && { autoHome: (given('autoHome', autoHome) ?? autoHome[0]) === true }),
    ...(module.hasFairHints && { hints: given('hints', HINTS) ?? HINTS[0] }),
  };
  return { chosen, locks, settings, options };
}

/** Settings are read many times in each change, and seldom differ from the last time. */
const cache: WeakMap<EnvironmentState, Resolved> = /* @__PURE__ */ new WeakMap();

function resolved(state: State): Resolved {
  const cached = cache.get(state.environment);
  if (cached?.chosen === state.saving.chosen) return cached;
  const fresh = resolveSettings(state, state.saving.chosen);
  cache.set(state.environment, fresh);
  return fresh;
}

/** The settings in force, with the game's options for the next deal among them. */
export const settingsOf = (state: State): Resolved['settings'] => resolved(state).settings;

export const nextOptionsOf = (state: State): unknown => resolved(state).options;

/** The options that a player who has chosen nothing would get. */
export const hostOptionsOf = (state: State): unknown => resolveSettings(state, {}).options;

export const isLocked = (state: State, name: string): boolean =>
  resolved(state).locks[name] !== undefined;

const hasGrades = (state: State): boolean =>
  !!state.environment.module.grades?.cover(nextOptionsOf(state));

export function chosenGradeOf(state: State): Grade | undefined {
  const { difficulty } = settingsOf(state);
  return state.environment.module.grades && difficulty !== 'any' ? difficulty : undefined;
}

/** The grade of the next random deal, if one is chosen and its rules have graded deals. */
export const nextGradeOf = (state: State): Grade | undefined =>
  hasGrades(state) ? chosenGradeOf(state) : undefined;

/** Whether the settings ask for more of a random deal than this game's has, by the setting's name. */
export function unmetBy(state: State, { winnable, grade }: GameRecord): Record<string, boolean> {
  const wanted = nextGradeOf(state);
  return {
    winnableOnly: settingsOf(state).winnableOnly && !winnable,
    difficulty: !!wanted && wanted !== grade,
  };
}

/** Whether a setting can change anything at this table. */
function applies(state: State, name: string): boolean {
  const { module, props } = state.environment;
  if (name in module.game.optionValues) return true;
  if (name === 'showVerdict' || name === 'hints') return hasAssist(state);
  const deals = props.actions?.newGame !== false;
  // A graded deal is a winnable one already.
  if (name === 'winnableOnly') return deals && !nextGradeOf(state);
  return name !== 'difficulty' || deals;
}

export function settingFieldsOf(state: State): SettingField[] {
  const settings = settingsOf(state);
  const inPlay = optionSettings(gameOf(state), positionOf(state).options);
  const unmet = unmetBy(state, state.game.record);
  return Object.entries(choicesOf(state.environment.module))
    .filter(([name, choices]) => choices.length > 1 && applies(state, name))
    .map(([name, choices]) => {
      const value = settings[name] ?? '';
      const pending = isLoaded(state) && (name in inPlay ? inPlay[name] !== value : !!unmet[name]);
      const grades = name === 'difficulty' && !(name in inPlay) && { hasGrades: hasGrades(state) };
      return { name, value, choices, locked: isLocked(state, name), pending, ...grades };
    });
}

/** The variants that a game's first option alone gives, such as Klondike's `1` and `3`. */
export function basicVariants(game: SolitaireGame): string[] {
  const [first] = Object.entries(game.optionValues);
  const choices = first ? first[1].map((value) => ({ [first[0]]: value })) : [{}];
  return choices.map((given) => game.table.variantOf(game.readOptions(given)));
}

export function setSettings(store: TableStore, changes: SavedSettings): void {
  store.saving.choose(changes);
  changeData(store, (data, origin) => withSettings(data, origin, changes, Date.now()));
}
