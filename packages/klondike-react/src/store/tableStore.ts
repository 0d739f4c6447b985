import { UndoStack } from '#core/history/undoStack';
import type { GameRecord } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Position } from '#core/solitaire/types';
import type { Phrase } from '../messages/phrases';
import type { Saver } from '../persistence/saver';
import type { AssistanceSlice, AssistanceState } from './assistanceSlice';
import { tellError, type Emitter } from './emitter';
import type { EnvironmentSlice, EnvironmentState } from './environmentSlice';
import type { EventBody, SolitaireError } from './events';
import type { FeedbackSlice, FeedbackState } from './feedbackSlice';
import type { GameSlice, GameState } from './gameSlice';
import type { InteractionSlice, InteractionState } from './interactionSlice';
import type { OverlaySlice, OverlayState } from './overlaySlice';
import type { SavingSlice, SavingState } from './savingSlice';
import type { Phase } from './types';

/** One table's state. Each part is written only by the slice of the same name. */
export interface State {
  readonly game: GameState;
  readonly interaction: InteractionState;
  readonly overlay: OverlayState;
  readonly feedback: FeedbackState;
  readonly assistance: AssistanceState;
  readonly saving: SavingState;
  readonly environment: EnvironmentState;
}

export type AssistRequest = 'hint' | 'verdict' | 'rewind' | 'showMe';

/** Hints and verdicts. Their code is fetched at the first call. */
export interface AssistantClient {
  ask(request: AssistRequest): void;
  /** A random deal that is proved winnable, if one is found soon enough. */
  findDeal(options: unknown): Promise<number | undefined>;
  /** Call it after every change, so that each new position is looked at once. */
  watch(): void;
  dispose(): void;
}

/** The store as its own modules see it. Components get a view and commands instead. */
export interface TableStore {
  getState(): State;
  /** Runs a change. At the end of the outermost one, timers, the view and the host catch up, once. */
  batch<T>(change: () => T): T;

  readonly game: GameSlice;
  readonly interaction: InteractionSlice;
  readonly overlay: OverlaySlice;
  readonly feedback: FeedbackSlice;
  readonly assistance: AssistanceSlice;
  readonly saving: SavingSlice;
  readonly environment: EnvironmentSlice;

  readonly emitter: Emitter;
  readonly saver: Saver;
  readonly assistant: AssistantClient;
}

export const gameOf = (state: State): SolitaireGame => state.environment.module.game;

export const positionOf = (state: State): Position => UndoStack.position(state.game.record.history);

export function phaseOf({ game: { stage } }: State): Phase {
  if (stage === 'searching') return 'loading';
  return stage === 'gathering' ? 'dealing' : stage;
}

export const isLoaded = (state: State): boolean => phaseOf(state) !== 'loading';

export const isInPlay = (state: State): boolean =>
  phaseOf(state) === 'playing' || phaseOf(state) === 'dealing';

/** Whether a game, by default the one on the table, has a move in it and is not won. */
export const isMidGame = (state: State, record: GameRecord = state.game.record): boolean =>
  record.started && !gameOf(state).isWon(UndoStack.position(record.history));

/** Another tab's finish is left to it, unless it stalls, so that only one of them reports the win. */
export const isMirrored = ({ game, saving }: State): boolean =>
  game.record.playedAt === saving.mirroredAt;

export const isMounted = (state: State): boolean => !!state.environment.page;

/** Whether input is stopped. `paused="clock"` stops the clock alone. */
export const isPaused = ({ environment: { props } }: State): boolean =>
  !!props.paused && props.paused !== 'clock';

export const reducesMotion = ({ environment: { props, page } }: State): boolean =>
  !!(props.reducedMotion || page?.reducesMotion);

export const hasAssist = ({ environment: { options, module } }: State): boolean =>
  !!module.loadSolver && !!(options.assist ?? module.assist);

/** A command's first key, ready to show. */
export function keyLabel({ environment: { props, page } }: State, command: string): string | null {
  const key = props.bindings[command]?.[0];
  return key ? props.words.keyName(key, !!page?.isApple) : null;
}

/** Tells the host of something that happened in the game on the table. */
export function emit(store: TableStore, body: EventBody): void {
  const event = { ...body, gameId: store.getState().game.record.id };
  store.emitter.queue((listener) => listener.onEvent?.(event));
}

/** Tells the player and the host of a failure. */
export function reportError(store: TableStore, error: SolitaireError, phrase: Phrase): void {
  store.feedback.notify(phrase);
  store.emitter.queue((listener) => tellError(listener, error));
}

/** Says that something which the player asked for could not be fetched. */
export function reportMissingChunk(store: TableStore, cause: unknown): void {
  store.feedback.notifyMissing(cause instanceof Error ? cause.message : '');
  store.emitter.fault('chunk-failed', cause);
}
