import type { Card, PlayerId } from '../cards/card';

/** What a game may use in `setup` and `play`. Its random state is saved with the match. */
export interface MatchContext {
  /** In seating order. */
  players: readonly PlayerId[];
  /** Like `Math.random`, but drawn from the match's seed. */
  random(): number;
  /**
   * Shuffles cards face down, with no owner and under new ids, so that nobody can follow a card
   * through the shuffle. A game's own fields are kept.
   */
  shuffle<C extends Card>(cards: readonly C[]): C[];
}

/** A game's own refusal of a move. */
export interface BrokenRule {
  /** A code of the game's choosing to translate by, such as `must-follow-suit`. */
  rule: string;
  /** A sentence for the player. */
  reason: string;
}

/** The rules of a turn-based game, as pure functions. States, moves and views survive JSON. */
export interface TurnGame<State, Move, View> {
  minPlayers: number;
  maxPlayers: number;
  /** The opening state. It holds the real cards, and no seat ever gets it. */
  setup(ctx: MatchContext): State;
  /** Whose turn it is. */
  turn(state: State): PlayerId;
  /** What one player may see. List the permitted fields; never copy the state and delete some. */
  view(state: State, viewerId: PlayerId): View;
  /** Builds a move from untrusted input. Returns `undefined`, or throws, if it isn't one. */
  parseMove(input: unknown): Move | undefined;
  /** Why the move is against the rules, if it is. It gets a view, so a refusal cannot leak a card. */
  whyIllegal(view: View, move: Move): BrokenRule | string | undefined;
  /** The state after a legal move by the player whose turn it is. */
  play(state: State, move: Move, ctx: MatchContext): State;
  /** `undefined` while play goes on, then the winners: none, one or several. */
  winners(state: State): readonly PlayerId[] | undefined;
}

/** Four 32-bit words, or a number or a string to make them from. */
export type MatchSeed = ArrayLike<number> | number | string;

export interface MatchOptions {
  /** Different ids, in seating order. */
  players: readonly PlayerId[];
  /**
   * 128 secret bits: `crypto.getRandomValues(new Uint32Array(4))`. For a test or a shared deal, a
   * number or a string will do.
   */
  seed: MatchSeed;
  /**
   * Tells this match's messages from those of another with the same players and seed.
   * @defaultValue made from the players and the seed
   */
  id?: string;
}

/** All that `Matches.replay` needs to rebuild a match. It survives JSON, and gives away every card. */
export interface MatchRecord<Move = unknown> {
  readonly players: readonly PlayerId[];
  readonly seed: readonly number[];
  /** Present if the match was started with one. */
  readonly id?: string;
  /** Every move so far, naming cards by their ids in the state. */
  readonly moves: readonly Move[];
}

/** A match with all its secrets. It survives JSON. Send a seat only its `SeatView`. */
export interface Match<State, Move> extends MatchRecord<Move> {
  readonly state: State;
  /** The state behind `ctx.random` and `ctx.shuffle`. Store it as it is. */
  readonly luck: { readonly random: readonly [number, number, number, number]; shuffles: number };
  /** The ids that each seat had for the cards before the last move. Store it as it is. */
  readonly seatIds?: readonly Readonly<Record<string, string>>[];
}

/** All that one seat may know of a match. */
export interface SeatView<View> {
  /** A message includes it, so that no other match accepts the message. */
  matchId: string;
  viewerId: PlayerId;
  players: readonly PlayerId[];
  /** How many moves have been made. A message includes it, so a repeated message is refused. */
  step: number;
  /** Whose turn it is, or `null` once the match is over. */
  turn: PlayerId | null;
  /** `null` until the match is over. */
  winners: readonly PlayerId[] | null;
  /** What the game's `view` gave, with the cards under this seat's own ids. */
  view: View;
}

/** Why a move or a message was not accepted. */
export interface MatchRefusal {
  code: 'oversized' | 'malformed' | 'not-seated' | 'repeated' | 'over' | 'out-of-turn' | 'illegal';
  /** A sentence in English or, for `illegal`, the game's own words. */
  reason: string;
  /** For `illegal`, the game's own code, if `whyIllegal` gave one. */
  rule?: string;
}
