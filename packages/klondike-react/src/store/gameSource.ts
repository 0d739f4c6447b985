// The table shows one of the player's games at a time: their own, a link's (a numbered deal or a
// layout) or a day's. Each has a slot of its own, so opening one never costs another. This file
// works out a source's rules and slot, and `saving.ts` moves between them.
import { shallow } from 'zustand/vanilla/shallow';
import { badArgument, type Result } from '#core/result';
import { copyKey } from '#core/saves/merge';
import { OWN_SLOT, gameInSlot, isShelved, isUnfinished, newestFirst } from '#core/saves/playerData';
import type { SavedGame, UnfinishedDay } from '#core/saves/types';
import { checkFields, chosenOptions, isBlank, plainText } from '#core/solitaire/options';
import type { LayoutError, Position } from '#core/solitaire/types';
import { hash } from '../persistence/keys';
import { parseDate, parseDeal } from '../values/parsers';
import type { Options } from './environmentSlice';
import { OWN } from './savingSlice';
import { hostOptionsOf, nextOptionsOf } from './settings';
import { gameOf, isLoaded, isMidGame, type State } from './tableStore';
import type { GameRequest, GameSource } from './types';

/** The date that "the daily deal" means at this table. */
export const dailyDate = ({ environment, saving }: State): string =>
  environment.options.daily?.date ?? saving.today;

/** Checks what a host or the player asked for, and fills in the date and the default rules. */
export function readRequest(state: State, request: GameRequest): GameSource {
  const game = gameOf(state);
  const type = plainText(request?.type);
  if (type === 'own') return OWN;
  if (type !== 'deal' && type !== 'daily') {
    badArgument('The game to open', request, 'an object whose type is own, deal or daily');
  }
  const fields: unknown = request;
  checkFields('the game to open', fields, ['type', type === 'deal' ? type : 'date', 'options']);
  const given = chosenOptions(game.optionValues, fields.options ?? undefined);
  const rules = Object.keys(given).length ? { options: game.readOptions(given) } : {};
  if (type === 'deal') return { type, deal: parseDeal(type, fields.deal), ...rules };
  const date = isBlank(fields.date) ? dailyDate(state) : parseDate('date', fields.date);
  return { type, date, ...rules };
}

/** The source that the `deal` and `layout` options call for. */
export function sourceInOptions(state: State): GameSource {
  const { deal, layout } = state.environment.options;
  if (layout) return { type: 'layout', layout };
  if (deal === 'daily') return { type: 'daily', date: dailyDate(state) };
  return typeof deal === 'number' ? { type: 'deal', deal } : OWN;
}

/** The same for two layouts of equal value, in whatever order their fields were written. */
function layoutText(layout: unknown): string {
  const fields = Object.entries(layout ?? {}).map((field) => {
    try {
      return JSON.stringify(field);
    } catch {
      // The layout is not checked yet, and `fromLayout` will say what is wrong with it.
      return field[0];
    }
  });
  return `[${fields.sort().join()}]`;
}

/** The host's own rules stand in where the player's do not fit the cards, as with Spider's suits. */
export function readLayout(state: State, layout: unknown): Result<Position, LayoutError> {
  const game = gameOf(state);
  const read = game.fromLayout(layout, nextOptionsOf(state));
  return read.ok ? read : game.fromLayout(layout, hostOptionsOf(state));
}

/** It changes exactly when the options call for another game. */
export function requestKey({ deal, layout, daily }: Options): string {
  if (layout) return layoutText(layout);
  return deal === 'daily' ? `daily ${daily?.date} ${daily?.timeZone}` : `${deal ?? ''}`;
}

/** The rules that a source is dealt with: its own if it names any, or else the player's. */
export const rulesOf = (state: State, source: GameSource = state.saving.source): unknown =>
  ('options' in source && source.options) || nextOptionsOf(state);

export const variantOf = (state: State, options: unknown): string =>
  gameOf(state).table.variantOf(options);

export function slotOf(state: State, source: GameSource): string {
  if (source.type === 'own') return OWN_SLOT;
  const { rules } = state.environment.options;
  const locked = Object.keys(rules).length ? gameOf(state).readOptions(rules) : undefined;
  const named = ('options' in source && source.options) || locked;
  if (source.type !== 'daily') {
    // A link that names its rules is a different game from the same cards under other rules.
    const name = source.type === 'deal' ? source.deal : hash(layoutText(source.layout));
    return `${source.type}-${name}${named ? `-${variantOf(state, named)}` : ''}`;
  }
  return `daily-${source.date}-${variantOf(state, rulesOf(state, source))}`;
}

/** The source that a saved game is played at. */
export function sourceOf({ slot, deal, date, start, options }: SavedGame): GameSource {
  if (slot === OWN_SLOT) return OWN;
  if (date) return { type: 'daily', date, options };
  return deal === null ? { type: 'layout', layout: start } : { type: 'deal', deal, options };
}

/** The player's own game, if it is in progress while another is on the table. */
export function ownGameWaiting({ saving }: State): SavedGame | undefined {
  const own = saving.source.type === 'own' ? undefined : gameInSlot(saving.games, OWN_SLOT);
  return own && isUnfinished(own) && !isShelved(own) ? own : undefined;
}

export const hasOwnGameWaiting = (state: State): boolean => !!ownGameWaiting(state);

/** Whether dealing other cards would give up the game on the table. A day's game is always kept. */
export const givesUpGame = (state: State): boolean =>
  isMidGame(state) && state.game.stage !== 'finishing' && state.saving.source.type !== 'daily';

/** Whether the table shows the game that the Daily deal action would open. */
export function showsDailyDeal(state: State): boolean {
  const { source } = state.saving;
  if (source.type !== 'daily' || source.date !== dailyDate(state)) return false;
  const { options } = state.game.record.start;
  return variantOf(state, options) === variantOf(state, nextOptionsOf(state));
}

/** A save may name a rule that the game no longer has, or does not have yet. */
function hasKnownRules(state: State, { options }: SavedGame): boolean {
  const { optionValues } = gameOf(state);
  return Object.entries(options).every(
    ([name, value]) =>
      value === undefined ||
      (Object.hasOwn(optionValues, name) && optionValues[name]?.includes(value)),
  );
}

/** A prop that locks a rule also decides which of a day's games the table shows. */
function isAllowedDay(state: State, { options }: SavedGame): boolean {
  const { optionValues } = gameOf(state);
  const locks = chosenOptions(optionValues, state.environment.options.rules);
  return Object.entries(locks).every(
    ([name, lock]) => lock === (options[name] ?? optionValues[name]?.[0]),
  );
}

const unfinished = (state: State): SavedGame[] =>
  newestFirst(
    state.saving.games.filter((game) => isUnfinished(game) && hasKnownRules(state, game)),
  );

/** The daily games in progress whose rules the host's props allow, the last one played last. */
export function unfinishedDays(state: State): UnfinishedDay<unknown>[] {
  const days = new Map<string, UnfinishedDay<unknown>>();
  for (const game of unfinished(state)) {
    const { slot, date, options } = game;
    if (date && isAllowedDay(state, game)) days.set(slot, { date, options });
  }
  return [...days.values()].reverse();
}

/** The lists are read several times in each change, and the clock alone changes most often. */
const otherGamesCache: WeakMap<object, { inputs: unknown[]; games: SavedGame[] }> =
  /* @__PURE__ */ new WeakMap();

/** The games in progress that the player could go to from here, the last one played first. */
export function otherGames(state: State): readonly SavedGame[] {
  const { saving, environment, game } = state;
  const { actions } = environment.props;
  const inputs = [saving.slot, environment, game.record.version, isLoaded(state)];
  const cached = otherGamesCache.get(saving.games);
  if (cached && shallow(cached.inputs, inputs)) return cached.games;
  // A host that removes the way to other games means the table to stay where it is.
  const isReachable = (each: SavedGame): boolean =>
    each.date
      ? (actions?.calendar ?? actions?.daily ?? true) && isAllowedDay(state, each)
      : actions?.newGame !== false;
  const isOnTable = (each: SavedGame): boolean =>
    each.id === game.record.id && copyKey(each) === copyKey(game.record);
  const games = (isLoaded(state) ? unfinished(state) : []).filter(
    (each) => !isOnTable(each) && (each.slot === saving.slot || isReachable(each)),
  );
  otherGamesCache.set(saving.games, { inputs, games });
  return games;
}

/** A game that was played elsewhere in place of the one on the table, until the player chooses. */
export function otherCopy(state: State): SavedGame | undefined {
  const { saving, game, environment } = state;
  const { actions } = environment.props;
  // A question that cannot be answered both ways is not asked.
  if (actions?.keepCopy === false || actions?.otherCopy === false) return undefined;
  const here = saving.games.find(
    ({ id, playedAt }) => id === game.record.id && playedAt === game.record.playedAt,
  );
  const isAlike = ({ id, moves, at }: SavedGame): boolean =>
    id === here?.id && moves === here.moves && at === here.at;
  return otherGames(state).find(
    (each) => each.slot === saving.slot && !isShelved(each) && !isAlike(each),
  );
}

/** The last daily game that the player has played, unless they have won a later day since. */
export function dayToOffer(state: State): UnfinishedDay<unknown> | undefined {
  const day = unfinishedDays(state).at(-1);
  return day && day.date > (state.saving.statistics.daily.won.at(-1) ?? '') ? day : undefined;
}

/**
 * The game that a date in the calendar stands for. One in progress opens under its own rules, and
 * where a day has several, the player's settings choose among them.
 */
export function dayToOpen(state: State, date: string): GameRequest {
  const begun = unfinishedDays(state).filter((day) => day.date === date);
  const wanted = variantOf(state, nextOptionsOf(state));
  const fits = begun.some(({ options }) => variantOf(state, options) === wanted);
  return { type: 'daily', date, options: fits ? undefined : (begun.at(-1)?.options ?? undefined) };
}
