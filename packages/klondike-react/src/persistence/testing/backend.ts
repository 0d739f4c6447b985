import { klondike } from '#core/games/klondike/klondike';
import { readData, writeData } from '#core/saves/format';
import { NO_DATA, mergeData } from '#core/saves/merge';
import { gameInSlot, tidy } from '#core/saves/playerData';
import { fromSavedGame } from '#core/saves/savedGame';
import { EMPTY_TALLY, statisticsOf } from '#core/saves/statistics';
import { dataOf, saved } from '#core/saves/testing/records';
import type { GameRecord, PlayerData } from '#core/saves/types';
import type { PersistenceAdapter } from '../types';

export const GAMES = 'klondike:default:v2-games';
export const STATS = 'klondike:default:v2-stats';
export const SETTINGS = 'klondike:default:v2-settings';

/** What a player has under the key of their games, with one game in it. */
export const gameText = (game: GameRecord, slot?: string): string =>
  writeData(dataOf({ origins: [game.origin], games: [saved(game, slot)] }));

export const gameIn = (text: string, slot = 'game'): GameRecord =>
  fromSavedGame(klondike, gameInSlot(readData(text).value.games, slot)!);

/** All that these texts hold together. */
export const dataIn = (...texts: (string | undefined)[]): PlayerData =>
  tidy(texts.reduce((data, text) => mergeData(data, readData(text ?? '').value), NO_DATA));

const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms));

/** What happens to one call. Times are in milliseconds, and `Infinity` is never. */
export interface Fate {
  /** Until it takes effect. */
  after?: number;
  /** From then until it answers. */
  answer?: number;
  fails?: 'before' | 'after';
}

export interface Link {
  update?: boolean;
  subscribe?: boolean;
  /** Without a fate, the call is synchronous. */
  fate?(call: 'read' | 'write', key: string): Fate | undefined;
}

/** One storage, and adapters that reach it as slowly and unreliably as a test likes. */
export function createBackend(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const writes: string[] = [];
  const reads: string[] = [];
  const subscriptions = new Set<{ key: string; onChange: () => void }>();

  function put(key: string, value: string | null) {
    if (value === (items.get(key) ?? null)) return;
    if (value === null) items.delete(key);
    else items.set(key, value);
    for (const heard of subscriptions) if (heard.key === key) queueMicrotask(heard.onChange);
  }

  function adapter({ update, subscribe, fate }: Link = {}): PersistenceAdapter {
    function call<T>(kind: 'read' | 'write', key: string, effect: () => T): T | Promise<T> {
      (kind === 'read' ? reads : writes).push(key);
      const { after = 0, answer = 0, fails, ...rest } = fate?.(kind, key) ?? { direct: true };
      if ('direct' in rest) return effect();
      return sleep(after).then(async () => {
        if (fails === 'before') throw new Error('offline');
        const result = effect();
        if (answer) await sleep(answer);
        if (fails === 'after') throw new Error('connection lost');
        return result;
      });
    }
    return {
      getItem: (key) => call('read', key, () => items.get(key) ?? null),
      setItem: (key, value) => call('write', key, () => put(key, value)),
      removeItem: (key) => call('write', key, () => put(key, null)),
      ...(update && {
        update: (key, change) => call('write', key, () => put(key, change(items.get(key) ?? null))),
      }),
      ...(subscribe && {
        subscribe(key, onChange) {
          const subscription = { key, onChange };
          subscriptions.add(subscription);
          return () => subscriptions.delete(subscription);
        },
      }),
    };
  }

  return {
    items,
    writes,
    reads,
    subscriptions,
    adapter,
    game: (key = GAMES) => gameIn(items.get(key)!),
    tally: () => statisticsOf(dataIn(items.get(GAMES), items.get(STATS))).tallies[1] ?? EMPTY_TALLY,
    setAside: () => [...items].flatMap(([key, text]) => (key.includes(':set-aside:') ? text : [])),
  };
}

/** Gives the first writes these fates, and lets every other call through at once. */
export const firstWrites =
  (...fates: Fate[]): Link['fate'] =>
  (call) =>
    call === 'write' ? fates.shift() : undefined;

/** A way to the backend that a test can cut. */
export function createLine(
  backend: ReturnType<typeof createBackend>,
  link: Link = { update: true },
) {
  const line = {
    isDown: false,
    adapter: backend.adapter({
      ...link,
      fate: (call, key) =>
        line.isDown ? { fails: 'before' } : (link.fate?.(call, key) ?? { after: 10 }),
    }),
  };
  return line;
}

/** A game of Klondike as the first release saved it. */
export const version1Text = (game: GameRecord): string =>
  JSON.stringify({
    ...{ version: 1, game: 'klondike', variant: 1, id: game.id, deal: game.deal, start: null },
    ...{ moveCount: game.moveCount, timeMs: game.timeMs, started: game.started, helped: false },
    ...{ changedAt: game.playedAt, checkpoint: klondike.toLayout(game.start) },
    ...{ moves: saved(game).moves, at: game.history.at },
  });

export const version1Stats = (tally: object, ledger: unknown[] = []): string =>
  JSON.stringify({ version: 1, tallies: { 1: { ...EMPTY_TALLY, ...tally } }, ledger });
