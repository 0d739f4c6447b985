import { targetsOf } from '#core/controls/carry';
import { respond } from '#core/controls/respond';
import { layoutOf } from '#core/controls/scene';
import type { Board, Controls, Intent } from '#core/controls/types';
import { topCards } from '#core/solitaire/piles';
import { carryingPhrase, leadName, pileName, pilePhrase } from '../messages/phrases';
import { endDeal } from './dealing';
import { FALLBACK_SIZE } from './environmentSlice';
import { play, refuse } from './play';
import { settingsOf } from './settings';
import { emit, gameOf, isPaused, positionOf, type State, type TableStore } from './tableStore';

/** The piles in the order that the cursor walks them, which depends on how they are laid out. */
export function boardOf(state: State): Board {
  const [game, position] = [gameOf(state), positionOf(state)];
  const size = state.environment.size ?? FALLBACK_SIZE;
  const { hand, largePrint } = settingsOf(state);
  const places = layoutOf({ game, position, size, hand, largePrint }).piles;
  return { game, position, places, hint: state.assistance.hint?.move };
}

/** Speaks what a change of the cursor or of the held cards shows to the eye. */
function narrate(store: TableStore, board: Board, before: Controls): void {
  const { game, position, places } = board;
  const { cursor, held } = store.getState().interaction.controls;
  const { say } = store.feedback;
  const place = places.find(({ pile }) => pile === cursor.pile);
  if (held && held !== before.held) {
    emit(store, {
      type: 'pickUp',
      pile: held.pile,
      cards: topCards(position, held.pile, held.count),
    });
    say(carryingPhrase(position, held));
    say((words) => words.targets(targetsOf(board, held).map((id) => pileName(words, id))));
  } else if (before.held && !held) {
    say((words) => words.putBack);
  } else if (cursor.pile === before.cursor.pile && cursor.count !== before.cursor.count) {
    say((words, name) => words.selection(leadName(position, cursor, name), cursor.count - 1));
  } else if (place) {
    say(pilePhrase(game, position, place));
  }
}

/** Does what a key or a pointer means on the cards. */
export function applyIntent(store: TableStore, intent: Intent): void {
  if (isPaused(store.getState())) return;
  endDeal(store);
  const state = store.getState();
  if (state.game.stage !== 'playing') return;
  const board = boardOf(state);
  const before = state.interaction.controls;
  const { controls, move, refusal } = respond(board, before, intent);
  store.interaction.setControls(controls);
  store.overlay.close('question', 'lost');
  // A hint stays while the player goes to make it.
  store.feedback.setNotice(state.assistance.hint?.phrase);
  if (move) return void play(store, move);
  if (refusal) refuse(store, refusal);
  if (!refusal || controls.held) narrate(store, board, before);
}

/** Puts any held cards back, and tells whether there were some. */
export function putDown(store: TableStore): boolean {
  const { held } = store.getState().interaction.controls;
  if (held) applyIntent(store, { type: 'drop', pile: held.pile });
  return !!held;
}

/** Whether Auto or the celebration is running, which any input stops. */
export const isInterruptible = ({ interaction, overlay }: State): boolean =>
  interaction.autoplay === 'all' || overlay.current?.kind === 'celebration';

/** Stops Auto or the celebration, and tells whether either was running. */
export function interrupt(store: TableStore): boolean {
  const state = store.getState();
  store.overlay.close('celebration');
  if (state.interaction.autoplay === 'all') {
    store.interaction.setAutoplay(undefined);
    store.feedback.notify((words) => words.autoStopped);
  }
  return isInterruptible(state);
}
