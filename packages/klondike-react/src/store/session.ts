import type { Controls } from '#core/controls/types';
import { positionAt } from '#core/history/history';
import type { Point, Size } from '#core/layout/geometry';
import type { GameRecord, SavedSettings, Tallies } from '#core/saves/types';
import type { TableGame } from '#core/solitaire/tableGame';
import type { Move, Position } from '#core/solitaire/types';
import type { Bindings } from '../keys/keymap';
import type { Phrase } from '../messages/phrases';
import type { GameMessages, TableMessages, Vocabulary } from '../messages/types';
import type { Saver, SaveState, SaveTarget } from '../persistence/types';
import type { Assistant } from './assistant';
import type { Phase, Settings, SolitaireError, SolitaireEvents, StoreOptions } from './types';

/** What makes the one table play a particular game. */
export interface Kit<Options = unknown> {
  game: TableGame<Options>;
  messages: GameMessages;
  /** Styles for parts of the table that only this game shows. */
  css: string;
  assistByDefault: boolean;
  offersAuto: boolean;
  trails: boolean;
  importAssistant(): Promise<{ assist(session: Session): Assistant }>;
}

/** A store's options, with the game's own option (the draw, say) as `variant`. */
export type SessionOptions = StoreOptions<unknown, unknown> &
  SolitaireEvents<unknown> & { variant?: unknown };

/** What the mounted table's props add to the store's options. */
interface HostProps extends SolitaireEvents<unknown> {
  locks: Partial<Settings>;
  paused?: boolean;
  reducedMotion?: boolean;
  hasDialogs: boolean;
  onExit?(): void;
}

export type DialogId = 'actions' | 'settings' | 'statistics' | 'help' | 'chooseDeal';

type Verdict = keyof TableMessages['verdicts'];

/** Which saved game is on the table, and the cards that it must begin from, if any. */
export interface Pin {
  slot: string;
  deal?: number;
  layout?: unknown;
  isDaily?: boolean;
  /** The day whose daily deal this is. */
  day?: number;
}

/** One table's working state. It is changed only inside `act`, and React sees it as a `View`. */
export interface Session {
  kit: Kit;
  saver: Saver;
  options: SessionOptions;
  host: HostProps;
  words: Vocabulary;
  bindings: Bindings;
  /** Runs a change, then restarts timers, updates the stores and tells the host, once. */
  act<T>(change: () => T): T;
  events: ((listener: SolitaireEvents<unknown>) => void)[];

  phase: Phase;
  record: GameRecord;
  /** The time on show. `record.timeMs` is fresher, but would re-render at every touch. */
  shownTimeMs: number;
  tallies: Tallies;
  chosen: SavedSettings;
  saveState: SaveState;

  pin: Pin;
  /** What the options last asked for, to tell when they change. */
  askedPin?: string;
  /** The storage key and slot that the saver has open. */
  opened?: SaveTarget;
  /** The store has been without a table since it last followed its options. */
  wasUnmounted?: boolean;
  /** Set once the first load is past: it is silent, but later ones change the cards in view. */
  speaksLoads?: boolean;
  /** Replaces the usual choice between the saved game and a new one, for the load under way. */
  onLoaded?(saved: GameRecord | null): void;
  /** The `changedAt` of the last game that came from another tab. */
  mirroredAt?: number;
  /** Rises to cancel a search for a winnable deal. */
  dealTicket: number;

  controls: Controls;
  /** Where the held cards were when a drag took them. */
  drag?: Point;
  keysInUse: boolean;
  /** The cards lie in one stack, about to be dealt. */
  gathered: boolean;
  auto: boolean;
  celebration?: 'soon' | 'now';
  dialog?: DialogId;
  /** The action that waits for the player's yes. */
  question?: 'newGame' | 'restart';

  /** Stands in the status line until the next input. */
  notice?: Phrase;
  /** Sentences to announce at the end of this change. */
  speech: string[];

  assistant?: Promise<Assistant>;
  hint?: Move;
  /** The hint in words, to go back in the status line after a refusal. */
  advice?: Phrase;
  verdict?: Verdict;
  /** The ways out of a lost game are on show. */
  offersWayOut: boolean;

  mounted: boolean;
  pageVisible: boolean;
  /** False while the host hides the table, which leaves it with no size. */
  shown: boolean;
  size?: Size;
  isApple: boolean;
  systemReducesMotion: boolean;
}

export const positionOf = (session: Session): Position => positionAt(session.record.history);

export const isInPlay = ({ phase }: Session): boolean => phase === 'playing' || phase === 'dealing';

export const reducesMotion = (session: Session): boolean =>
  !!session.host.reducedMotion || session.systemReducesMotion;

export const hasAssist = ({ options, kit }: Session): boolean =>
  options.assist ?? kit.assistByDefault;

export function keyLabel(
  { bindings, words, isApple }: Pick<Session, 'bindings' | 'words' | 'isApple'>,
  command: string,
): string | null {
  const key = bindings[command]?.[0];
  return key ? words.keyName(key, isApple) : null;
}

export function say(session: Session, phrase: Phrase): void {
  const sentence = phrase(session.words, session.words.cardName);
  if (sentence) session.speech.push(sentence);
}

/** Shows a phrase in the status line and speaks it. */
export function notify(session: Session, phrase: Phrase): void {
  session.notice = phrase;
  say(session, phrase);
}

export function report(session: Session, error: SolitaireError, phrase: Phrase): void {
  notify(session, phrase);
  session.events.push((listener) => listener.onError?.(error));
}

export function reportMissingChunk(session: Session, cause: unknown): void {
  const message = 'A part of the game that loads on demand could not be fetched';
  report(session, { code: 'chunk-failed', message, cause }, (words) => words.unavailable);
}
