import type { StandardCard } from '#core/cards/card';
import type { Tally } from '#core/saves/types';
import type { RefusalCode } from '#core/solitaire/types';
import type { ActionId, Settings } from '../store/types';

/** A refusal's cards, already named: short for the status line, in full for speech. */
interface RefusalWords {
  card: string;
  onto: string;
  wanted: string;
  limit: number;
}

export interface TableMessages {
  /** The game's name, which also names the table. */
  title: string;
  /** Read out when the table takes focus. */
  instructions: string;
  /** The draw, or the number of free cells, in play. */
  variant(value: number): string;
  /** A card as it is spoken: `7 of hearts`. */
  cardName(card: StandardCard): string;
  /** A card as the status line shows it: `7♥`. */
  cardShort(card: StandardCard): string;
  /** `kind` and `number` are the parts of a pile's id, such as `tableau` and 4. */
  pileName(kind: string, number: number): string;
  /** A key as `keymap` writes it (`Mod+K`), for display. */
  keyName(key: string, isApple: boolean): string;
  time(milliseconds: number): string;
  dealName(deal: number | null, isDaily: boolean): string;

  /** The status line for the cursor. With no `cards`, the pile is empty or all face down. */
  cursor(pile: string, cards: string[], faceDown: number): string;
  /** A pile in speech, with its face-up cards from the bottom up. */
  pileContents(pile: string, cards: string[], faceDown: number): string;
  /** Spoken when the cursor takes in more or fewer cards. */
  selection(card: string, more: number): string;
  /** Added to a foundation's contents in a game that shows what it wants. */
  wants(card: string): string;
  carrying(card: string, more: number): string;
  /** Spoken after `carrying`, with the piles that would take the cards. */
  targets(piles: string[]): string;
  putBack: string;
  moved(card: string, more: number, pile: string): string;
  /** A card that a move turned over or uncovered. */
  revealed(card: string): string;
  /** The drawn cards, the playable one last, and how many the stock has left. */
  drew(cards: string[], left: number): string;
  turnedOver: string;
  undone(what: string): string;
  dealt(deal: string): string;
  resumed: string;
  finishing: string;
  autoStopped: string;
  won(moves: number, time: string): string;
  /** Spoken after `won`. */
  dealAgain(key: string): string;
  paused: string;
  loading: string;
  loadFailed: string;
  saveFailed: string;
  saveDamaged: string;
  saveTooNew: string;
  /** Shown when the `layout` prop is wrong. `onError` gets the details. */
  badLayout: string;
  /** Shown when a part that loads on demand could not be fetched. */
  unavailable: string;
  /** Why a move was refused. Each game uses only some of the codes. */
  refusals: Partial<Record<RefusalCode, (words: RefusalWords) => string>>;

  actions: Record<ActionId, string>;
  /** The `clock` action while the clock is hidden. */
  showClock: string;
  /** The `newGame` action during the daily deal. */
  leaveDaily: string;
  abandonQuestion: string;
  abandonKeys(key: string): string;
  keepPlaying: string;
  winTitle: string;
  helpedWin: string;
  notSaved: string;
  movesLabel: string;
  timeLabel: string;
  wonLabel: string;
  wonOfPlayed(won: number, played: number): string;
  homeLabel: string;
  verdictLabel: string;
  verdicts: Record<'winnable' | 'unwinnable' | 'unknown' | 'thinking', string>;
  /** The side panel's list of keys. */
  keyHelp: Record<'walk' | 'climb' | 'select' | 'jump', string>;
}

export interface AssistMessages {
  thinking: string;
  hint(move: string): string;
  guess(move: string): string;
  /** A move to make, for `hint` and `guess`. */
  advice(card: string, more: number, from: string, to: string): string;
  adviceToDraw: string;
  adviceToTurnOver: string;
  winnable: string;
  unwinnable: string;
  undecided: string;
  stuck: string;
  /** The search ran out of time, and no move stands out. */
  noGuess: string;
  rewound(moves: number): string;
  neverWinnable: string;
  noRewind: string;
}

export interface DialogMessages {
  close: string;
  filterActions: string;
  noActions: string;
  dealNumber: string;
  badDealNumber: string;
  deal: string;
  dealWarning: string;
  fromNextDeal: string;
  lockedByHost: string;
  /** A setting's label, by its name in `settings`. */
  settingName(setting: keyof Settings | 'draw' | 'freeCells'): string;
  /** A choice's label: a theme, a deck or a hand. */
  choiceName(choice: Settings['theme' | 'deck' | 'hand']): string;
  statisticName(statistic: keyof Tally): string;
  /** The game's rules in a few sentences. */
  rules: string;
  hintHelp: string;
  keysTitle: string;
  escapeHelp: string;
}

/** Every word that a player sees or hears. Whatever is left out stays English. */
export type Messages = Partial<
  Omit<TableMessages, 'actions' | 'verdicts' | 'keyHelp'> & AssistMessages & DialogMessages
> & {
  actions?: Partial<TableMessages['actions']>;
  verdicts?: Partial<TableMessages['verdicts']>;
  keyHelp?: Partial<TableMessages['keyHelp']>;
};

/** The words in which one game differs from another. */
export type GameMessages = Pick<TableMessages, 'title' | 'variant' | 'pileName' | 'refusals'> &
  Pick<DialogMessages, 'rules'>;

/** What the table speaks from. The parts that load on demand bring their own English. */
export type Vocabulary = TableMessages & GameMessages & Partial<AssistMessages & DialogMessages>;
