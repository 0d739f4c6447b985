// What the player can do with a game in progress that is not on the table.
import { badArgument } from '#core/result';
import { copyKey } from '#core/saves/merge';
import { withChoice } from '#core/saves/playerData';
import type { SavedGame } from '#core/saves/types';
import { otherCopy, otherGames, sourceOf } from './gameSource';
import { changeData, saveLosses } from './saveGame';
import { selectSource } from './saving';
import type { State, TableStore } from './tableStore';

const gameWith = (state: State, key: string): SavedGame =>
  otherGames(state).find((game) => copyKey(game) === key) ??
  badArgument('key', key, 'the key of one of unfinishedGames');

/** Puts it on the table. Whatever else its slot holds stays in the list, and is not offered again. */
export function resumeGame(store: TableStore, key: string): void {
  const state = store.getState();
  const game = gameWith(state, key);
  store.overlay.close('dialog');
  store.feedback.setNotice(undefined);
  changeData(store, (data) => withChoice(data, game.slot, key));
  const source = game.slot === state.saving.slot ? state.saving.source : sourceOf(game);
  selectSource(store, source, { kind: 'copy', key }, game.slot);
}

export function giveUpGame(store: TableStore, key: string): void {
  const game = gameWith(store.getState(), key);
  const { id: gameId, deal, moveCount, timeMs } = game;
  saveLosses(store, [game]);
  // While another copy is left, the game itself goes on.
  if (store.getState().saving.games.some(({ id }) => id === gameId)) return;
  const event = { type: 'abandon', gameId, deal, moveCount, timeMs } as const;
  store.emitter.queue((listener) => listener.onEvent?.(event));
}

export function openOtherCopy(store: TableStore): void {
  const other = otherCopy(store.getState());
  if (other) resumeGame(store, copyKey(other));
}

export function keepCopy(store: TableStore): void {
  const { game, saving } = store.getState();
  changeData(store, (data) => withChoice(data, saving.slot, copyKey(game.record)));
  store.feedback.notify((words) => words.copies.kept);
}
