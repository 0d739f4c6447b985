// Which game can be reviewed, and how the player plays on from a point in it or in a solution.
import { withHelpedDeal } from '#core/saves/playerData';
import { recordAt } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { dealPosition } from './dealing';
import { goBack, keepCursorOnCards, play } from './play';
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

/** The game on the table once it is won or lost, or before its first move, the one given up for it. */
export function reviewableGame(state: State): GameRecord | undefined {
  const { game, assistance, saving } = state;
  const isOver = game.stage === 'won' || assistance.verdict === 'unwinnable';
  if (isOver && game.record.moveCount > 0) return game.record;
  // Playing on from it deals its cards here, and a link's or a day's slot takes only its own.
  const fitsHere = saving.source.type === 'own' || saving.slot === saving.givenUp?.slot;
  return isLoaded(state) && !game.record.started && fitsHere ? saving.givenUp?.record : undefined;
}

/** Another tab or the host can move on from the game that the review or Show me is about. */
export function isOutdated(state: State): boolean {
  const open = state.overlay.current;
  if (open?.kind !== 'dialog') return false;
  if (open.id === 'showMe') return open.line.start !== positionOf(state);
  return open.id === 'review' && !reviewableGame(state);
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

/** Closes Show me, and makes the first `count` moves of its line. Each can be undone. */
export function playLine(store: TableStore, count: number): void {
  const open = store.getState().overlay.current;
  if (open?.kind !== 'dialog' || open.id !== 'showMe') return;
  store.overlay.close('dialog');
  for (const move of open.line.moves.slice(0, count)) play(store, move, 'shown');
  const state = store.getState();
  const { moveCount } = state.game.record;
  if (isInPlay(state)) store.feedback.notify((words) => words.review.playingOn(moveCount + 1));
}
