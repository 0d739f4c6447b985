// The table shows one of the player's games at a time: their own, a link's (a numbered deal or a
// layout) or a day's. Each has a slot of its own, so opening one never costs another. This file
// works out a source's rules and slot, and `saving.ts` moves between them.
import { badArgument, type Result } from '#core/result';
import { isSameDay } from '#core/saves/daily';
import type { UnfinishedDay } from '#core/saves/types';
import { checkDeal, dayNumber } from '#core/solitaire/numberedDeal';
import { chosenOptions } from '#core/solitaire/options';
import type { LayoutError, Position } from '#core/solitaire/types';
import { OWN_SLOT, hash } from '../persistence/keys';
import type { Options } from './environmentSlice';
import { OWN } from './savingSlice';
import { basicVariants, hostOptionsOf, nextOptionsOf } from './settings';
import { gameOf, isMidGame, type State } from './tableStore';
import type { GameRequest, GameSource } from './types';

/** The date that "the daily deal" means at this table. */
export const dailyDate = ({ environment, saving }: State): string =>
  environment.options.daily?.date ?? saving.today;

/** Checks what a host or the player asked for, and fills in the date and the default rules. */
export function readRequest(state: State, request: GameRequest): GameSource {
  const game = gameOf(state);
  if (request?.type === 'own') return OWN;
  const given = chosenOptions(game.optionValues, request?.options);
  const rules = Object.keys(given).length ? { options: game.readOptions(given) } : {};
  switch (request?.type) {
    case 'deal':
      checkDeal(request.deal);
      return { type: 'deal', deal: request.deal, ...rules };
    case 'daily': {
      const date = request.date ?? dailyDate(state);
      dayNumber(date);
      return { type: 'daily', date, ...rules };
    }
    default:
      return badArgument('The game to open', request, 'an object whose type is own, deal or daily');
  }
}

/** The source that the `deal` and `layout` options call for. */
export function sourceInOptions(state: State): GameSource {
  const { deal, layout } = state.environment.options;
  if (layout) return { type: 'layout', layout };
  if (deal === 'daily') return { type: 'daily', date: dailyDate(state) };
  return deal ? { type: 'deal', deal } : OWN;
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

/** The first release kept the latest daily game in `daily`, or in `daily-3` if `draw` was set. */
export const undatedSlots = (state: State): string[] =>
  state.environment.module.hasUndatedSaves
    ? ['daily', ...basicVariants(gameOf(state)).map((variant) => `daily-${variant}`)]
    : [];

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
  const variant = variantOf(state, rulesOf(state, source));
  // A game that the first release began goes on in its old slot. That release could begin one day
  // twice, so each of two such games opens where it used to.
  const undated = named ? [`daily-${variant}`, 'daily'] : ['daily', `daily-${variant}`];
  const old = undated.find((slot) => {
    const saved = state.saving.games[slot];
    return saved?.date === source.date && variantOf(state, saved.start.options) === variant;
  });
  return old ?? `daily-${source.date}-${variant}`;
}

/** The slots that the table needs to know of while it shows a source. */
export function slotsBeside(state: State, source: GameSource): string[] {
  if (source.type === 'own') return [];
  return [OWN_SLOT, ...(source.type === 'daily' ? undatedSlots(state) : [])];
}

/** Whether another game is on the table while the player's own is in progress. */
export function hasOwnGameWaiting(state: State): boolean {
  const own = state.saving.games[OWN_SLOT];
  return state.saving.source.type !== 'own' && !!own && isMidGame(state, own);
}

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

/** The daily games in progress whose rules the host's props allow, the last one begun last. */
export function unfinishedDays(state: State): UnfinishedDay<unknown>[] {
  const { daily, games } = state.saving;
  const game = gameOf(state);
  const undated = Object.values(games).flatMap((saved) =>
    saved?.date && isMidGame(state, saved)
      ? { date: saved.date, options: saved.start.options }
      : [],
  );
  const unlisted = undated.filter(
    (day, index) =>
      ![...undated.slice(index + 1), ...daily.unfinished].some((other) => isSameDay(other, day)),
  );
  const locks = chosenOptions(game.optionValues, state.environment.options.rules);
  // The statistics may also name a rule that the game no longer has, or does not have yet.
  const isPlayable = ({ options }: UnfinishedDay<unknown>): boolean =>
    Object.entries(game.optionValues).every(([name, values]) => {
      const value = Object(options)[name] ?? values[0];
      return values.includes(value) && value === (locks[name] ?? value);
    });
  return [...unlisted, ...daily.unfinished].filter(isPlayable);
}

/** The last daily game that the player began, unless they have won a later day since. */
export function dayToOffer(state: State): UnfinishedDay<unknown> | undefined {
  const day = unfinishedDays(state).at(-1);
  return day && day.date > (state.saving.daily.won.at(-1) ?? '') ? day : undefined;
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
