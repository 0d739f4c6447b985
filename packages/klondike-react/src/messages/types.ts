import type { StandardCard } from '#core/cards/card';
import type { SolitaireGame } from '#core/solitaire/game';
import type { MoveEvent, PileId, Position, RefusalCode } from '#core/solitaire/types';
import type { ActionId } from '../shared/actions';
import type { Loader } from '../shared/onDemand';
import type { HelpWords, RuleWords } from './ruleTypes';

/** A refusal's cards, already named: short for the status line, in full for speech. */
export interface RefusalWords {
  card: string;
  onto: string;
  wanted: string;
  limit: number;
}

/** The words that only a game can supply. */
export interface GameWords {
  /** The game's name, which also names the table. */
  title: string;
  /** Names the value of the game's first option, if that is a number: `Draw 3`, `4 cells`. */
  variant(value: number): string;
  /**
   * How to play, one paragraph to a line. A paragraph that starts with cards in square brackets
   * gets a picture of them: `/` fans cards down a column, `#` is a face-down card and `_` is an
   * empty place.
   * @example '[9H/8C/7D] Build down in alternating colours.\n[_ KS] Only a king fills a space.'
   */
  rules: string;
  /** Explains a choice of Klondike's `scoring`, in Settings and in How to play. */
  scoringHelp?(scoring: 'standard' | 'vegas'): string;
}

/** The words of the table itself, and of its toolbar, panel and prompts. */
export interface TableWords {
  /** The language of these words, as a BCP 47 tag. Dates and numbers follow it. */
  locale: string;
  /** Read out when the table takes focus. */
  instructions: string;
  /** A card as it is spoken: `7 of hearts`. */
  cardName(card: StandardCard): string;
  /** The letters that our cards bear. A `deck` with `ranks` or faces of its own comes first. */
  rankLetters: Record<'A' | 'J' | 'Q' | 'K', string>;
  /** A card as the status line shows it: `7♥`. */
  cardShort(card: StandardCard): string;
  /** `kind` and `number` are the parts of a pile's id, such as `tableau` and 4, or `stock` and NaN. */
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
  /** Added to the contents of a pile that another pile overlaps. */
  covered: string;
  /** How often the waste can still be turned over. */
  redealsLeft(count: number): string;
  carrying(card: string, more: number): string;
  /** Spoken after `carrying`, with the piles that would take the cards. */
  targets(piles: string[]): string;
  putBack: string;
  moved(card: string, more: number, pile: string): string;
  /** Two cards left the table together. */
  paired(card: string, other: string): string;
  /** A card that a move turned over or uncovered. */
  revealed(card: string): string;
  /** The same, for a card in another pile than the one that was played from. */
  revealedAt(card: string, pile: string): string;
  /** The stock gave these cards to the columns, from the left, and has `left` more. */
  dealtRow(cards: string[], left: number): string;
  /** A finished run, led by this card, left the table. */
  completedRun(card: string): string;
  /** Spoken after a move that changed the score. */
  scored(score: string): string;
  noMoves: string;
  /** The drawn cards, the playable one last, and how many the stock has left. */
  drew(cards: string[], left: number): string;
  turnedOver: string;
  /** The tableau was gathered, shuffled and dealt again. */
  reshuffled: string;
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
  /** With `winnableOnly`, when the search found no deal that it could prove. */
  notProvedWinnable: string;
  /** With a `difficulty`, when its lists of deals did not arrive. */
  notGraded: string;
  /** Shown when the `layout` prop is wrong. `onError` gets the details. */
  badLayout: string;
  /** Shown when a part that loads on demand could not be fetched. */
  unavailable: string;
  /** The same part has failed to load twice. */
  stillUnavailable: string;
  /** Why a move was refused. Each game uses only some of the codes. */
  refusals: Record<RefusalCode, (words: RefusalWords) => string>;

  actions: Record<ActionId, string>;
  /** The `clock` action while the clock is hidden. */
  showClock: string;
  /** The `newGame` action during the daily deal. */
  leaveDaily: string;
  abandonQuestion: string;
  abandonKeys(key: string): string;
  keepPlaying: string;
  /** Asked when the date has changed and an earlier day's game is unfinished. */
  unfinishedDaily(date: string): string;
  /** Its two answers. */
  finishDay(date: string): string;
  playToday: string;
  /** The choice between the game on the table and one that was played elsewhere, by their moves. */
  copies: {
    /** `here` is 0 if the game on the table has not begun. */
    question(here: number, other: number): string;
    stay(here: number): string;
    go(other: number): string;
    /** Says where the other one is to be found. */
    kept: string;
  };
  /** The list of unfinished games. */
  unfinished: {
    progress(moves: number, time: string): string;
    resume: string;
    giveUp: string;
    /** The answer that does not give it up. */
    keep: string;
    none: string;
  };
  notSaved: string;
  movesLabel: string;
  timeLabel: string;
  scoreLabel: string;
  wonLabel: string;
  wonOfPlayed(won: number, played: number): string;
  homeLabel: string;
  /** Names the panel for a screen reader, which reads the game's figures there. */
  standingLabel: string;
  verdictLabel: string;
  verdicts: Record<'winnable' | 'unwinnable' | 'unknown' | 'thinking', string>;
  /** The side panel's list of keys. */
  keyHelp: Record<'walk' | 'climb' | 'select' | 'jump', string>;
}

/** The words of hints and verdicts. */
export interface AssistWords {
  thinking: string;
  hint(move: string): string;
  guess(move: string): string;
  /** A hint that uses only the cards that the player has seen. `chance` is such as `62%`. */
  fairHint(move: string, chance: string): string;
  /** A move to make, for `hint` and `guess`. */
  advice(card: string, more: number, from: string, to: string): string;
  adviceToPair(card: string, from: string, other: string, otherFrom: string): string;
  /** These three name no pile, for cards that lie singly as in Pyramid and TriPeaks. */
  adviceToMatch(card: string, other: string): string;
  /** `onto` is a card, or a pile that shows none. */
  adviceToPlay(card: string, onto: string): string;
  adviceToRemove(card: string): string;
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
  review: ReviewWords;
  solution: SolutionWords;
}

/** The words of Show me, which plays a winning line. It shares the review's words for stepping. */
export interface SolutionWords {
  /** Stands above the board until the line has been played to its end. */
  help: string;
  play: string;
  pause: string;
  /** `factor` is such as `2×`. */
  speed(factor: string): string;
  /** The name of the slider that steps through the line. */
  slider: string;
  /** Takes the place of the move's number before the first move. */
  start: string;
  /** Takes the place of `help` at the end of the line. */
  won: string;
  back: string;
  playOn: string;
}

/** The words of the review. Its move numbers count from 1. */
export interface ReviewWords {
  working: string;
  stop: string;
  stopped: string;
  /** The name of the graph, which is also the slider that steps through the game. */
  graph: string;
  previous: string;
  next: string;
  nextMistake: string;
  tryFromHere: string;
  /** Shown on the table after "Try from here". */
  playingOn(move: number): string;

  moveNumber(move: number): string;
  moveOf(move: number, moves: number): string;
  /** Takes the place of `moveOf` after the last move. */
  end: string;
  /** `chance` is such as `62%`. */
  chance(chance: string): string;
  /** These three take a move as `advice` words it, or a `sequence` of them. */
  played(move: string): string;
  better(move: string): string;
  keeps(move: string): string;
  sequence(moves: string[]): string;

  inaccuracy: string;
  mistake: string;
  blunder: string;
  badLuck: string;
  /** The move that lost the game, which only a player who saw every card could have known. */
  hindsight: string;
  /** The same move, in a game whose review has no chances. */
  losingMove: string;

  /** The summary is one or two of these sentences. */
  mistakes(count: number): string;
  flawless: string;
  blameless: string;
  neverWinnable: string;
  lostAt(move: number): string;
  lostInHindsight(move: number): string;
  stillWinnable: string;
  undecided: string;
}

/** The words of the result, the statistics and the calendar. */
export interface RecordWords {
  winTitle: string;
  helpedWin: string;
  /** Beneath a figure of the result: the player's best, or that this is it. */
  best(value: string): string;
  newBest: string;
  /** `wait` is a time, as `time` words it. */
  nextDaily(wait: string): string;
  /** A figure's label, such as `played`, `winRate` or `dailyStreak`. */
  statisticName(statistic: StatisticName): string;
  noGames: string;
  recentGames: string;
  gameWon: string;
  gameLost: string;
  recentTimes: string;
  resetBalance: string;
  previousMonth: string;
  nextMonth: string;
  /** Added to the name of a day in the calendar. */
  dayWon: string;
  dayStarted: string;
  calendarHelp: string;
  /** The calendar's first column: 0 is Sunday and 1 is Monday. */
  firstWeekday: number;
}

export type StatisticName =
  | 'played'
  | 'won'
  | 'winRate'
  | 'helped'
  | 'streak'
  | 'bestStreak'
  | 'bestTimeMs'
  | 'fewestMoves'
  | 'bestScore'
  | 'balance'
  | 'dailyStreak'
  | 'daysWon';

/** The words of the other dialogs. */
export interface DialogWords {
  close: string;
  filterActions: string;
  noActions: string;
  dealNumber: string;
  badDealNumber: string;
  deal: string;
  dealWarning: string;
  fromNextDeal: string;
  lockedByHost: string;
  /** The headings in Settings. */
  settingGroups: Record<'game' | 'look' | 'play', string>;
  /** Stands under the `difficulty` setting while a grade is chosen. */
  gradeHelp: string;
  /** Takes its place under rules that have no graded deals. */
  noGrades: string;
  /** The label of a setting or of a game's option, by its name in `settings`. */
  settingName(setting: string): string;
  /** The label of a choice that is not a number, such as `midnight` or `vegas`. */
  choiceName(choice: string): string;
  hintHelp: string;
  /** Takes the place of `hintHelp` while hints are fair. */
  fairHintHelp: string;
  /** Stands under the `showVerdict` setting. */
  verdictHelp: string;
  keysTitle: string;
  escapeHelp: string;
}

/** The words that serve every game. */
export interface SharedWords extends TableWords, AssistWords, RecordWords, DialogWords {}

/** Told of a host's message that threw or had the wrong type. It may be called during a render. */
export type OnFault = (cause: unknown) => void;

/** All that How to play is composed from. */
export interface HelpRequest extends Pick<TableWords, 'pileName'>, Pick<HelpSource, 'reword'> {
  game: SolitaireGame;
  options: unknown;
  settings: { oneTap: boolean; autoHome?: boolean };
}

/** How to play for a game that has no `rules`. The English sentences come with the composer. */
export interface HelpSource {
  load: Loader<{ composeHelp(request: HelpRequest): string }>;
  reword(english: HelpWords): HelpWords;
}

/** Speech that needs more than a message is given. `undefined` leaves the usual words. */
export interface Narration {
  /** Stands for the contents of an empty pile that shows something. */
  whenEmpty(position: Position, pile: PileId): string | undefined;
  /** One of the `events` of a move. An empty answer passes over it. */
  retell(
    event: MoveEvent,
    events: readonly MoveEvent[],
    words: TableWords,
    name: (card: StandardCard) => string,
  ): string | undefined;
}

/** What follows from a definition. A game brings its own, so no other table pays for it. */
export interface Derived {
  /** Messages in English, which lie beneath the host's. */
  ours?: object;
  /** The same messages from the host's `byRule`, which lie above its shared ones. */
  theirs?: object;
  narration?: Narration;
  help?: HelpSource;
  /** The kinds of pile that hold one card each. A player knows those by the card, not the place. */
  singles?: string[];
}

/** What a table speaks from: a host's messages over its game's English, over the table's. */
export type Vocabulary = SharedWords &
  Pick<GameWords, 'title' | 'rules'> &
  Partial<GameWords> &
  Pick<Derived, 'narration' | 'help' | 'singles'>;

/** The messages that are tables of messages, and are merged key by key. */
export type Group =
  | 'rankLetters'
  | 'refusals'
  | 'actions'
  | 'verdicts'
  | 'keyHelp'
  | 'review'
  | 'solution'
  | 'settingGroups';

/** Any of the words. */
export type SomeWords = Partial<Omit<SharedWords, Group> & GameWords> & {
  [Name in Group]?: Partial<SharedWords[Name]>;
} & {
  /** Words that a `<Solitaire>` uses where its rules call for them. */
  byRule?: Partial<RuleWords>;
  /** The sentences of a `<Solitaire>`'s How to play. */
  howToPlay?: Partial<HelpWords>;
};

/**
 * Every word that a player sees or hears. Whatever is left out stays English.
 * @example <Klondike messages={{ actions: { newGame: 'Shuffle and deal' } }} />
 */
export type Messages = SomeWords & {
  /** Words for one game alone, by the game's name. */
  games?: Record<string, SomeWords | undefined>;
};

/** A game's own English. `game` is its name, which finds its words in a host's `games`. */
export type GameMessages = SomeWords & {
  game: string;
  derive?(host: Messages | undefined, onFault: OnFault): Derived;
};

/** A whole translation. With this type, a message that is left out fails to compile. */
export type Locale = SharedWords & {
  byRule: RuleWords;
  howToPlay: HelpWords;
  games: Record<'klondike', SomeWords & Required<GameWords>> &
    Record<'convergence' | 'freeCell' | 'spider', SomeWords & GameWords> &
    Record<'pyramid' | 'triPeaks', SomeWords & Omit<GameWords, 'variant'>>;
};
