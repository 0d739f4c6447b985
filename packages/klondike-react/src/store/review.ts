// Which game can be reviewed, and how the player plays on from a point in it.
import { withHelpedDeal } from '#core/saves/playerData';
import { recordAt } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { dealPosition } from './dealing';
import { goBack, keepCursorOnCards } from './play';
import { changeData, saveHelped, updateGame } from './saveGame';
import {
  emit,
  gameOf,
  isInPlay,
  isLoaded,
  positionOf,
  type State,
  type TableStore,
} from './tableStore';

export const isReviewOpen = ({ overlay: { current } }: State): boolean =>
  current?.kind === 'dialog' && current.id === 'review';

/** The game on the table once it is won or lost, or before its first move, the one given up for it. */
export function reviewableGame(state: State): GameRecord | undefined {
  const { game, assistance, saving } = state;
  const isOver = game.stage === 'won' || assistance.verdict === 'unwinnable';
  if (isOver && game.record.moveCount > 0) return game.record;
  // Playing on from it deals its cards here, and a link's or a day's slot takes only its own.
  const fitsHere = saving.source.type === 'own' || saving.slot === saving.givenUp?.slot;
  return isLoaded(state) && !game.record.started && fitsHere ? saving.givenUp?.record : undefined;
}

/** A review is the solver's answer about every position, so playing on with its cards is helped. */
export function noteReview(store: TableStore): void {
  const state = store.getState();
  const reviewed = reviewableGame(state);
  if (!reviewed) return;
  changeData(store, (data) => withHelpedDeal(data, reviewed));
  if (isInPlay(state) && reviewed.deal === state.game.record.deal) saveHelped(store);
}

/** Plays on, as a helped game, from where the reviewed game stood after `moveCount` moves. */
export function tryFrom(store: TableStore, moveCount: number): void {
  const state = store.getState();
  const reviewed = reviewableGame(state);
  if (!reviewed) return;
  const { history, earlier } = recordAt(gameOf(state), reviewed, moveCount);
  store.overlay.close('dialog');
  const isRewind = reviewed === state.game.record && history.steps === reviewed.history.steps;
  if (isRewind && isInPlay(state)) {
    updateGame(store, { helped: true });
    if (moveCount < reviewed.moveCount) goBack(store, history, 'rewind');
  } else {
    // A result has been counted for the reviewed game, so this is a new game with the same cards.
    const { start, deal, timeMs, seen, hints } = reviewed;
    dealPosition(store, start, reviewed, true);
    const started = moveCount > 0;
    const progress = started && { history, earlier, moveCount, timeMs, started };
    updateGame(store, { ...progress, seen, hints, helped: true });
    if (started) {
      emit(store, { type: 'start', deal, options: start.options });
      emit(store, { type: 'rewind', moves: [], position: positionOf(store.getState()) });
    }
    keepCursorOnCards(store);
  }
  store.feedback.notify((words) => words.review.playingOn(moveCount + 1));
}
