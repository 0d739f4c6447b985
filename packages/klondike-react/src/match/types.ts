import type { PlayerId } from '#core/cards/card';
import type {
  Match,
  MatchRecord,
  MatchRefusal,
  MatchSeed,
  SeatView,
  TurnGame,
} from '#core/match/types';
import type { CSSProperties, ReactNode } from 'react';
import type { StyleProps } from '../styles/Styles';

/** What `<GameSurface>` hands to a game's view: one seat's view of the match, and a way to move. */
export interface GameViewProps<Move, View> extends SeatView<View> {
  /** Tries a move as the viewer. If it is not allowed, `refusal` says why. */
  play(move: Move): void;
  /** Why the viewer's last try was refused, until the match moves on. */
  refusal: MatchRefusal | null;
}

/** The props that `<GameSurface>` takes wherever the match is held. */
export interface GameSurfaceBaseProps<State, Move, View> extends StyleProps {
  /** The rules. */
  game: TurnGame<State, Move, View>;
  /** Draws the table for one seat. It never gets the match's state. */
  children(props: GameViewProps<Move, View>): ReactNode;
  /** For the root element, which fills its parent. */
  className?: string;
  /** For the root element. */
  style?: CSSProperties;
}

/** The props of a `<GameSurface>` that runs the match itself. */
export interface LocalMatchOptions<State, Move, View> {
  /** Ids in seating order. Other players start another match, and so does another `key`. */
  players: readonly PlayerId[];
  /**
   * The players that the computer moves, each choosing from its own view. If that leaves several
   * people, they play hot-seat.
   */
  bots?: Readonly<Record<PlayerId, (view: View) => Move>>;
  /**
   * Fixes every shuffle: a number, a string or four 32-bit words.
   * @defaultValue 128 bits from `crypto.getRandomValues`
   */
  seed?: MatchSeed;
  /**
   * How long a bot waits before each move.
   * @defaultValue 700
   */
  botDelayMs?: number;
  /**
   * In hot-seat, how long a player still sees the table after their turn, so that cards can land.
   * @defaultValue 0
   */
  passDelayMs?: number;
  /**
   * The match to show, if you hold it in your own state. A move then shows once you have passed back
   * what `onMatchChange` gave. `null` deals a new match. One that is damaged goes to `onError`.
   */
  match?: MatchRecord | null;
  /**
   * A match to resume, as `onMatchChange` gave it. It is read once, when the match starts. If it is
   * damaged, or has other players, a new match is dealt and `onError` says why.
   */
  defaultMatch?: MatchRecord | null;
  /** Gets the match when it is dealt and after each move, to save or watch. It holds every card. */
  onMatchChange?(match: Match<State, Move>): void;
  /**
   * Called if `match` or `defaultMatch` cannot be resumed, or if `onMatchChange` throws. Play goes on.
   * @defaultValue `console.error`
   */
  onError?(error: Error): void;
  /** Replaces the "pass the device" screen. Call `reveal` once `player` has the device. */
  renderPass?(pass: { player: PlayerId; reveal(): void }): ReactNode;
}

/** The props of a `<GameSurface>` that shows a match held elsewhere. */
export interface RemoteMatchOptions<View> {
  /** This client's latest view, from `Matches.view` wherever the match is held. */
  seat: SeatView<View>;
  /** Carries a move, as text, to `Matches.receive`. */
  send(message: string): void;
  /** A refusal that came back, to hand on to the view. */
  refusal?: MatchRefusal | null;
}

export type LocalProps<State, Move, View> = GameSurfaceBaseProps<State, Move, View> &
  LocalMatchOptions<State, Move, View>;

export type RemoteProps<State, Move, View> = GameSurfaceBaseProps<State, Move, View> &
  RemoteMatchOptions<View>;

/** Give `players` to run the match here, or `seat` and `send` to show one that is held elsewhere. */
export type GameSurfaceProps<State, Move, View> =
  | (GameSurfaceBaseProps<State, Move, View> &
      LocalMatchOptions<State, Move, View> & { [Key in keyof RemoteMatchOptions<View>]?: never })
  | (GameSurfaceBaseProps<State, Move, View> &
      RemoteMatchOptions<View> & { [Key in keyof LocalMatchOptions<State, Move, View>]?: never });
