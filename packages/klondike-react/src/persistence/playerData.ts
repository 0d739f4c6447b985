import { positionAt } from '#core/history/history';
import { gameFormat, isNewer } from '#core/saves/gameFormat';
import { settingsFormat } from '#core/saves/settingsFormat';
import { NO_STATISTICS, countOutcome } from '#core/saves/statistics';
import { statisticsFormat } from '#core/saves/statisticsFormat';
import type { GameRecord, Outcome, SavedSettings, Statistics } from '#core/saves/types';
import type { TableGame } from '#core/solitaire/tableGame';
import { createConnection, type Connection } from './connection';
import { createStoredValue, type StoredValue } from './storedValue';
import type { SaveProblem, Saved } from './types';

/** All that is kept under one `storageKey`, and how a change merges with what is stored. */
export interface PlayerData {
  connection: Connection;
  values(
    slot: string,
  ): [StoredValue<GameRecord>, StoredValue<Statistics>, StoredValue<SavedSettings>];
  saved(slot: string): Saved;
  saveGame(slot: string, game: GameRecord): void;
  /** Notes a game that was found stored, so that it can be put back if an older one lands on it. */
  guardGame(slot: string, game: GameRecord): void;
  count(game: GameRecord, outcome: Outcome): void;
  /** Counts a won game whose page closed before the win reached the statistics. */
  recoverWin(game: GameRecord): void;
  saveSettings(settings: SavedSettings): void;
  /** Also erases every slot that has been opened. */
  erase(slots: string[]): void;
}

/** Long enough for any race between tabs, and far too short for the ledger to turn over. */
const GUARD_RESULT_MS = 60_000;

export function createPlayerData(
  rules: TableGame,
  storageKey: string,
  onProgress: () => void,
  report: (problem: SaveProblem) => void,
): PlayerData {
  const prefix = `${rules.name}:${storageKey}:`;
  const connection = createConnection(prefix, onProgress, report);
  const statistics = createStoredValue(
    `${prefix}stats`,
    statisticsFormat(),
    GUARD_RESULT_MS,
    report,
  );
  // Not guarded, for two tabs would each put their own choice back.
  const settings = createStoredValue(`${prefix}settings`, settingsFormat(), 0, report);
  const slots = new Map<string, StoredValue<GameRecord>>();

  function gameIn(slot: string): StoredValue<GameRecord> {
    const value =
      slots.get(slot) ?? createStoredValue(prefix + slot, gameFormat(rules), Infinity, report);
    slots.set(slot, value);
    return value;
  }

  const values: PlayerData['values'] = (slot) => [gameIn(slot), statistics, settings];

  const offerGame = (slot: string, game: GameRecord, isWritten?: boolean): void =>
    gameIn(slot).changes.add(
      isWritten ? 'found' : 'played',
      (stored) => (!stored || isNewer(game, stored) ? game : stored),
      isWritten,
    );

  // The history is left behind, so that a result that is kept holds no positions.
  function count({ start, history: _, ...game }: GameRecord, outcome: Outcome): void {
    const variant = rules.variantOf(start);
    const change = (stored: Statistics | null): Statistics =>
      countOutcome(stored ?? NO_STATISTICS, game, variant, outcome);
    const before = statistics.current() ?? NO_STATISTICS;
    if (change(before) === before) return;
    statistics.changes.add(outcome + game.id, change);
    connection.save(statistics);
  }

  return {
    connection,
    values,
    saved: (slot) => ({
      game: gameIn(slot).current(),
      tallies: (statistics.current() ?? NO_STATISTICS).tallies,
      settings: settings.current() ?? {},
    }),
    saveGame(slot, game) {
      offerGame(slot, game);
      connection.save(gameIn(slot));
    },
    guardGame: (slot, game) => offerGame(slot, game, true),
    count,
    recoverWin(game) {
      // A game that the ledger lacks was counted long ago, or before the statistics were erased.
      const isRemembered = statistics.current()?.ledger.some(([id]) => id === game.id);
      if (isRemembered && rules.isWon(positionAt(game.history))) count(game, 'won');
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
      const all = [...slots.values(), statistics, settings];
      for (const value of all) value.changes.erase();
      for (const value of all) connection.save(value);
    },
  };
}
