// Puts what happens at the table into the player's data. It is written when the change is complete.
import { copyKey, covers, gameKey } from '#core/saves/merge';
import { isShelved, nextTime, withGame, withGivenUp } from '#core/saves/playerData';
import { recordChange } from '#core/saves/record';
import { toSavedGame } from '#core/saves/savedGame';
import { withBalanceReset, withinLimits } from '#core/saves/statistics';
import type { GameRecord, SavedGame } from '#core/saves/types';
import { randomId } from '../persistence/keys';
import type { Change } from '../persistence/types';
import { gameOf, isMidGame, type State, type TableStore } from './tableStore';

export function changeData(store: TableStore, change: Change, isClock?: boolean): void {
  const data = store.saver.change(change, isClock);
  if (data) store.saving.setData(data);
}

const savedGameOf = (state: State): SavedGame =>
  toSavedGame(gameOf(state), state.game.record, state.saving.slot);

/** Changes the game on the table, and saves it as played on from what it was. */
export function updateGame(store: TableStore, changes: Partial<GameRecord>): void {
  const before = store.getState().game.record;
  const record = { ...before, ...changes };
  const time = nextTime(store.saver.data(), Date.now());
  const origin = record.origin || store.saver.origin();
  store.game.update({ ...recordChange(record, record.writer ?? randomId(5), time), origin });
  const state = store.getState();
  const saved = savedGameOf(state);
  const mayPassLimit = !before.started || saved.won;
  changeData(store, (data) => {
    const next = withGame(data, saved, state.saving.today);
    return mayPassLimit ? withinLimits(next, time) : next;
  });
}

/** Saves cards that nobody asked for, so that a reload finds them again. Any other game outranks them. */
export function saveFirstDeal(store: TableStore): void {
  store.game.update({ origin: store.saver.origin() });
  const saved = savedGameOf(store.getState());
  changeData(store, (data) => withGame(data, saved, ''));
}

const savedCopyOf = (store: TableStore, record: GameRecord): SavedGame | undefined =>
  store.saver.data().games.find((each) => copyKey(each) === copyKey(record));

/**
 * Marks the game as helped, which is not playing on. So two tabs that show the same verdict do not
 * make two copies of the game, and an untouched link still stores nothing.
 */
export function saveHelped(store: TableStore): void {
  const { record } = store.getState().game;
  if (record.helped) return;
  const saved = savedCopyOf(store, record);
  store.game.update({ helped: true });
  if (saved) changeData(store, (data) => withGame(data, { ...saved, helped: true }, ''));
}

/** Saves the time that has passed since the last move, if the game is still there. */
export function saveTime(store: TableStore): void {
  const state = store.getState();
  const { record } = state.game;
  const saved = savedCopyOf(store, record);
  if (!saved || !isMidGame(state) || saved.timeMs >= record.timeMs) return;
  changeData(store, (data) => withGame(data, { ...saved, timeMs: record.timeMs }, ''), true);
}

export function saveLosses(store: TableStore, games: SavedGame[]): void {
  changeData(store, (data) => withinLimits(withGivenUp(data, games, Date.now()), Date.now()));
}

/** Gives up the game on the table, and with it the copies of it that the player has passed over. */
export function saveGivenUp(store: TableStore): void {
  const state = store.getState();
  const saved = savedGameOf(state);
  const others = state.saving.games.filter(
    (each) =>
      gameKey(each) === gameKey(saved) && isShelved(each) && !covers(saved.version, each.version),
  );
  saveLosses(store, [saved, ...others]);
}

export function resetBalance(store: TableStore): void {
  const state = store.getState();
  const variant = gameOf(state).table.variantOf(state.game.record.start.options);
  changeData(store, (data) => withBalanceReset(data, variant, Date.now()));
}
