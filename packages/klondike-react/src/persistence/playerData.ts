import { UndoStack } from '#core/history/undoStack';
import { ok } from '#core/result';
import { keyListFormat, settingsFormat, type Format } from '#core/saves/format';
import { gameFormat } from '#core/saves/gameFormat';
import { isNewer } from '#core/saves/record';
import {
  NO_STATISTICS,
  countOutcome,
  resetBalance,
  statisticsFormat,
  summarize,
} from '#core/saves/statistics';
import type { GameRecord, Outcome, SavedSettings, Statistics } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';
import { adapterProblem, hasMethod } from './adapterCalls';
import { createConnection, type AnyValue, type Connection } from './connection';
import { dateAt, withDailyDate } from './dates';
import { OWN_SLOT, dateOfSlot, isOurName, isUndatedDailySlot } from './keys';
import { createStoredValue, removeKey, type StoredValue } from './storedValue';
import type { SaveTarget, Saved, SaverListener } from './types';

/** All that is kept under one `storageKey`, and how a change merges with what is stored. */
export interface PlayerData {
  connection: Connection;
  /** The values that a load reads. */
  values(target: SaveTarget): AnyValue[];
  saved(target: SaveTarget): Saved;
  saveGame(slot: string, game: GameRecord): void;
  /** Notes a game that was found stored, so that it can be put back if an older one lands on it. */
  guardGame(slot: string, game: GameRecord): void;
  count(game: GameRecord, outcome: Outcome, timeZone?: string): void;
  /** Counts a won game whose page closed before the win reached the statistics. */
  recoverWin(game: GameRecord, timeZone?: string): void;
  resetBalance(variant: string): void;
  saveSettings(settings: SavedSettings): void;
  /**
   * Erases these slots and every value that has been opened. It returns the function that looks
   * for the player's other keys and removes them, which never rejects.
   */
  erase(slots: string[]): () => Promise<void>;
}

/** Long enough for any race between tabs, and far too short for the ledger to turn over. */
const GUARD_RESULT_MS = 60_000;

/** The saves of older days that were won are removed, or a daily habit would fill the storage. */
const WON_DAYS_KEPT = 30;

export function createPlayerData(
  rules: SolitaireGame,
  storageKey: string,
  onProgress: () => void,
  problem: SaverListener['problem'],
): PlayerData {
  const prefix = `${rules.name}:${storageKey}:`;
  const connection = createConnection(prefix, onProgress, problem);
  const valueAt = <T>(name: string, format: Format<T>, guardMs: number): StoredValue<T> =>
    createStoredValue(prefix + name, format, guardMs, { problem, setAside: listKey });

  const statistics = valueAt('stats', statisticsFormat(), GUARD_RESULT_MS);
  // Not guarded, because two tabs would each keep putting their own choice back.
  const settings = valueAt('settings', settingsFormat(), 0);
  /** The names that `erase` could not otherwise find, where the adapter cannot list its keys. */
  const keyList = valueAt('keys', keyListFormat(), GUARD_RESULT_MS);
  const slots = new Map<string, StoredValue<GameRecord>>();

  function listKey(key: string): void {
    const name = key.slice(prefix.length);
    const adapter = connection.adapter();
    if (adapter && hasMethod(adapter, 'listKeys')) return;
    keyList.changes.add(name, (names) =>
      names?.includes(name) ? names : [...(names ?? []), name],
    );
    connection.save(keyList);
  }

  function formatOf(slot: string): Format<GameRecord> {
    const format = gameFormat(rules);
    const read: typeof format.read = (text) => {
      const result = format.read(text);
      return result.ok ? ok(withDailyDate(rules, result.value)) : result;
    };
    return isUndatedDailySlot(slot) ? { ...format, read } : format;
  }

  function gameIn(slot: string): StoredValue<GameRecord> {
    const value = slots.get(slot) ?? valueAt(slot, formatOf(slot), Infinity);
    slots.set(slot, value);
    return value;
  }

  const offerGame = (slot: string, game: GameRecord, isWritten?: boolean): void =>
    gameIn(slot).changes.add(
      isWritten ? 'found' : 'played',
      (stored) => (!stored || isNewer(game, stored) ? game : stored),
      isWritten,
    );

  function changeStatistics(name: string, change: (old: Statistics) => Statistics): void {
    const before = statistics.current() ?? NO_STATISTICS;
    if (change(before) === before) return;
    statistics.changes.add(name, (stored) => change(stored ?? NO_STATISTICS));
    connection.save(statistics);
  }

  function count(game: GameRecord, outcome: Outcome, timeZone?: string): void {
    const today = game.date ? dateAt(Math.min(game.changedAt, Date.now()), timeZone) : '';
    const summary = summarize(rules, game, today);
    const before = statistics.current()?.daily.won.length;
    changeStatistics(outcome + game.id, (old) => countOutcome(old, summary, outcome));
    const days = statistics.current()?.daily.won.length ?? 0;
    if (days !== before && days > WON_DAYS_KEPT) {
      removeOldDays().catch((cause: unknown) => problem(adapterProblem('save', cause), true));
    }
  }

  /** Removes the keys whose names pass the test, and returns those names. */
  async function removeUnopened(isUnwanted: (name: string) => boolean): Promise<string[]> {
    const adapter = connection.adapter();
    if (!adapter) return [];
    if (!hasMethod(adapter, 'listKeys')) await keyList.read(adapter, { cancelled: false });
    const names = hasMethod(adapter, 'listKeys')
      ? [...(await adapter.listKeys())].flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        )
      : (keyList.current() ?? []);
    // An opened value is erased by its own write, and may hold a new game by now.
    const isOpened = (name: string): boolean => slots.has(name) || /^(stats|settings)$/.test(name);
    const unwanted = names.filter((name) => isUnwanted(name) && !isOpened(name));
    await Promise.all(unwanted.map(async (name) => removeKey(adapter, prefix + name)));
    return unwanted;
  }

  async function removeOldDays(): Promise<void> {
    const { won, unfinished } = (statistics.current() ?? NO_STATISTICS).daily;
    const old = new Set(won.slice(0, -WON_DAYS_KEPT));
    for (const { date } of unfinished) old.delete(date);
    const removed = await removeUnopened((name) => old.has(dateOfSlot(name)));
    if (!removed.length || !keyList.current()) return;
    keyList.changes.add('old days', (names) =>
      names?.some((name) => removed.includes(name))
        ? names.filter((name) => !removed.includes(name))
        : names,
    );
    connection.save(keyList);
  }

  return {
    connection,
    values: ({ slot, otherSlots = [] }) => [
      gameIn(slot),
      statistics,
      settings,
      ...otherSlots.map(gameIn),
    ],
    saved({ slot, otherSlots = [] }) {
      const { tallies, recent, daily } = statistics.current() ?? NO_STATISTICS;
      return {
        game: gameIn(slot).current(),
        others: otherSlots.map((other) => gameIn(other).current()),
        tallies,
        recent,
        daily,
        settings: settings.current() ?? {},
      };
    },
    saveGame(slot, game) {
      const value = gameIn(slot);
      const isListed = value.current() && keyList.current()?.includes(slot);
      offerGame(slot, game);
      connection.save(value);
      if (slot !== OWN_SLOT && !isListed && connection.isKept(value)) listKey(value.key);
    },
    guardGame: (slot, game) => offerGame(slot, game, true),
    count,
    recoverWin(game, timeZone) {
      // A game that the ledger lacks was counted long ago, or before the statistics were erased.
      const isRemembered = statistics.current()?.ledger.some(([id]) => id === game.id);
      const isWon = rules.isWon(UndoStack.position(game.history));
      if (isRemembered && isWon) count(game, 'won', timeZone);
    },
    resetBalance(variant) {
      const last = statistics.current()?.tallies[variant]?.balanceResetAt ?? 0;
      const at = Math.max(Date.now(), last + 1);
      changeStatistics(`balance ${variant}`, (old) => resetBalance(old, variant, at));
    },
    saveSettings(chosen) {
      for (const [name, value] of Object.entries(chosen)) {
        settings.changes.add(name, (stored) =>
          stored?.[name] === value ? stored : { ...stored, [name]: value },
        );
      }
      connection.save(settings);
    },
    erase(named) {
      named.forEach(gameIn);
      const opened = [...slots.values(), statistics, settings];
      for (const value of opened) value.changes.erase();
      for (const value of opened) connection.save(value);
      return async () => {
        try {
          await removeUnopened(isOurName);
          // The list goes last, so that a reset which fails halfway can be repeated.
          keyList.changes.erase();
          connection.save(keyList);
          for (const [slot, value] of slots) {
            if (slot !== OWN_SLOT && value.current()) listKey(value.key);
          }
        } catch (cause) {
          problem(adapterProblem('save', cause));
        }
      };
    },
  };
}
