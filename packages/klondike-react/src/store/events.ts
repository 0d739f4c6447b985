import type { Move, MoveEvent, Pile, PileId, Position, Refusal } from '#core/solitaire/types';

/** Whether a game can still be won. `unknown` means that the search ran out of time. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** A game that has been won. */
export interface WinEvent<Options = unknown> {
  gameId: string;
  /** `null` for a game from a layout. */
  deal: number | null;
  options: Options;
  moveCount: number;
  timeMs: number;
  /** The player took a hint, a rewind or a solution on these cards, perhaps before a restart. */
  helped: boolean;
  /**
   * The moves from the deal to the win, without those that were undone, for the game's `replay`.
   * They are `null` past 10,000 moves, or if an old save no longer has them.
   */
  moves: Move[] | null;
  /** `null` in a game that is not scored. */
  score: number | null;
  /** How many hints were shown. */
  hints: number;
  /** How often the player went back, by an undo or a rewind. */
  undos: number;
  /** The day of a daily deal, as `2026-12-27`, and otherwise `null`. */
  date: string | null;
}

/** What each type of event tells, besides its `type` and `gameId`. */
export interface EventDetails<Options> {
  /** Cards were dealt. It is not fired when a saved game is resumed. */
  deal: { deal: number | null; options: Options; date: string | null };
  /** The first move of a game is about to be made. */
  start: { deal: number | null; options: Options };
  /** The player picked cards up, by a drag, a tap or a key. */
  pickUp: { pile: PileId; cards: Pile };
  /** `automatic` marks a move that the table made: the finish, Auto, a safe card or Show me. */
  move: {
    move: Move;
    position: Position<Options>;
    effects: readonly MoveEvent[];
    automatic: boolean;
  };
  /** `moves` were taken back: the player's own, and then any safe cards that followed it. */
  undo: { moves: readonly Move[]; position: Position<Options> };
  /** `moves` were made again. */
  redo: { moves: readonly Move[]; position: Position<Options> };
  /** The rules refused a move, or a card that the player tried to pick up. */
  refusal: { refusal: Refusal };
  /**
   * A `proved` hint leads to a win. A `fair` one has a `chance` of winning, from 0 to 1. Show me
   * counts as one hint of the kind `solution`, whose `move` is the first of the line.
   */
  hint: { move: Move; kind: 'proved' | 'guess' | 'fair' | 'solution'; chance?: number };
  /** The player was told whether the game can still be won. */
  verdict: { verdict: Verdict };
  /** `moves` were taken back, to the last position that can be won. */
  rewind: { moves: readonly Move[]; position: Position<Options> };
  /** A game with a move in it was replaced before it was won. */
  abandon: { deal: number | null; moveCount: number; timeMs: number };
  /** The game was won. */
  win: Omit<WinEvent<Options>, 'gameId'>;
}

/** An event before it is given the id of its game. */
export type EventBody<Options = unknown> = {
  [Type in keyof EventDetails<Options>]: { type: Type } & EventDetails<Options>[Type];
}[keyof EventDetails<Options>];

/**
 * Something that happened in a game. Check `type` to learn which other fields it has.
 * @example onEvent={(event) => event.type === 'hint' && track('hint', event.gameId)}
 */
export type SolitaireEvent<Options = unknown> = EventBody<Options> & { gameId: string };

/** Something failed. The game goes on. */
export interface SolitaireError {
  code:
    | 'load-failed'
    | 'save-failed'
    | 'save-damaged'
    | 'save-too-new'
    | 'bad-value'
    | 'bad-layout'
    | 'chunk-failed'
    | 'callback-failed'
    | 'message-failed'
    | 'deck-failed'
    | 'slot-failed'
    | 'motion-failed'
    | 'game-failed'
    | 'worker-failed'
    | 'paint-failed'
    | 'sound-failed';
  message: string;
  cause: unknown;
}

/** The callbacks that a table and a store both take. */
export interface SolitaireEvents<Options> {
  /** Called for everything that happens in a game, once each and in order. */
  onEvent?(event: SolitaireEvent<Options>): void;
  /** Called once for each game that is won. */
  onWin?(win: WinEvent<Options>): void;
  /** Called after every move, made or redone, with the position that it led to. */
  onMove?(event: { move: Move; position: Position<Options> }): void;
  /** Called when cards are dealt, but not when a saved game is resumed. */
  onDeal?(event: { deal: number | null; options: Options }): void;
  /** Called when a value cannot be read, or a save, a part of the table or your own code fails. */
  onError?(error: SolitaireError): void;
}
