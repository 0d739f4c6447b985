import type { Intent, Spot } from '#core/controls/types';
import type { Point, Size } from '#core/layout/geometry';
import type { SavedSettings } from '#core/saves/types';
import type { GameSolver } from '../analysis/analyzer';
import type { KeyPress } from '../keys/keymap';
import type { ActionId } from '../shared/actions';
import { answer, questionOf, runAction } from './actions';
import { loadSolver } from './assistantClient';
import type { FaultCode } from './emitter';
import type { SolitaireEvent } from './events';
import { dayToOpen } from './gameSource';
import { applyIntent, interrupt, isInterruptible, putDown } from './input';
import { pressKey } from './keyboard';
import { playLine, tryFrom } from './review';
import { resetBalance } from './saveGame';
import { newGame, openGame } from './saving';
import { setSettings } from './settings';
import { reportMissingChunk, type TableStore } from './tableStore';
import type { GameRequest } from './types';
import { giveUpGame, resumeGame } from './unfinishedGames';

/** All that a component can do to its table. The object and its functions never change. */
export interface Commands {
  /** Runs an action if it is enabled. It never answers the question that the action itself asked. */
  run(id: ActionId): void;
  /** Answers the open question. */
  answer(isYes: boolean): void;
  closeDialog(): void;
  /** Deals that number at once, without asking. */
  dealNumber(deal: number): void;
  /** Puts one of the player's games on the table, and closes any dialog. */
  openGame(game: GameRequest): void;
  /** Opens a day from the calendar. */
  openDay(date: string): void;
  /** These two take the key of an unfinished game. */
  resumeGame(key: string): void;
  giveUpGame(key: string): void;
  /** Stays with today's deal, and leaves the unfinished one to the calendar. */
  dismissOffer(): void;
  setSettings(settings: SavedSettings): void;
  /** Fetches the game's solver, for a review to run. */
  loadSolver(): Promise<GameSolver>;
  /** Closes the review, and plays on from where its game stood after that many moves. */
  tryFrom(moveCount: number): void;
  /** Closes Show me, and plays on from after that many moves of its line. */
  playLine(count: number): void;
  resetBalance(): void;

  /** Does what a tap or a drop means on the cards. */
  input(intent: Intent): void;
  /** Picks cards up for a drag that begins at `origin`, and tells whether they came. */
  startDrag(spot: Spot, origin: Point): boolean;
  /** Puts any held cards back. */
  putDown(): void;
  /** Tells whether the key was ours, so that the host should not see it. */
  pressKey(press: KeyPress): boolean;
  setKeysInUse(keysInUse: boolean): void;
  /** Stops Auto or the celebration, and tells whether either was running. */
  interrupt(): boolean;
  endCelebration(): void;

  resize(size: Size, isShown: boolean): void;
  /** Tells the host's `onError` of a failure that the component has recovered from. */
  reportError(code: FaultCode, cause: unknown): void;
  /** Runs the host's code, and tells `onError` if it throws or rejects. */
  guard(call: () => unknown): void;
  /** Closes a dialog whose code could not be fetched, and tells the player and the host. */
  failDialog(cause: unknown): void;
  /** Listens to the game's events, as a host's `onEvent` does. Returns the way to stop. */
  onEvent(listener: (event: SolitaireEvent) => void): () => void;
}

export function createCommands(store: TableStore): Commands {
  const { batch, getState } = store;
  return {
    run(id) {
      // With the prompts turned off, the button that asked is the only one that can say yes.
      if (questionOf(getState()) === id && getState().environment.props.hasPrompts) return;
      batch(() => runAction(store, id));
    },
    answer: (isYes) => batch(() => answer(store, isYes)),
    closeDialog: () => batch(() => store.overlay.close('dialog')),
    dealNumber: (deal) => batch(() => newGame(store, deal)),
    openGame: (game) => batch(() => openGame(store, game)),
    openDay: (date) => batch(() => openGame(store, dayToOpen(getState(), date))),
    resumeGame: (key) => batch(() => resumeGame(store, key)),
    giveUpGame: (key) => batch(() => giveUpGame(store, key)),
    dismissOffer: () => batch(() => store.saving.setOffer(undefined)),
    resetBalance: () => batch(() => resetBalance(store)),
    setSettings: (settings) => batch(() => setSettings(store, settings)),
    loadSolver: () => loadSolver(getState()),
    tryFrom: (moveCount) => batch(() => tryFrom(store, moveCount)),
    playLine: (count) => batch(() => playLine(store, count)),

    input: (intent) => batch(() => applyIntent(store, intent)),
    startDrag: (spot, origin) =>
      batch(() => {
        applyIntent(store, { type: 'lift', spot });
        const isHeld = getState().interaction.controls.held === spot;
        if (isHeld) store.interaction.startDrag(origin);
        return isHeld;
      }),
    putDown: () => void batch(() => putDown(store)),
    pressKey: (press) => batch(() => pressKey(store, press)),
    // Every press calls these two, and even a batch that changes nothing makes a new view.
    setKeysInUse(keysInUse) {
      if (getState().interaction.keysInUse === keysInUse) return;
      batch(() => store.interaction.setKeysInUse(keysInUse));
    },
    interrupt: () => isInterruptible(getState()) && batch(() => interrupt(store)),
    endCelebration: () => batch(() => store.overlay.close('celebration')),

    resize: (size, isShown) => batch(() => store.environment.resize(size, isShown)),
    // It may be called during a render, in which the host must not be made to set state, or in the
    // first commit, before the store has the table's `onError`.
    reportError: (code, cause) =>
      queueMicrotask(() => {
        store.emitter.fault(code, cause);
        store.emitter.flush();
      }),
    guard: store.emitter.guard,
    failDialog: (cause) =>
      batch(() => {
        if (getState().overlay.current?.kind === 'dialog') reportMissingChunk(store, cause);
        store.overlay.close('dialog');
      }),
    onEvent: (onEvent) => store.emitter.subscribe({ onEvent }),
  };
}
