import { SUITS, suitSymbol } from '#core/cards/card';
import { cardName } from '../cards/cardName';
import type { SharedWords } from './types';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

const andMore = (card: string, more: number): string => (more ? `${card} and ${more} more` : card);

/** `freeCells` and `free-cells` both read "Free cells". */
export const labelFromId = (id: string): string =>
  id.charAt(0).toUpperCase() +
  id
    .slice(1)
    .replace(/-|(?=[A-Z])/g, ' ')
    .toLowerCase();

/** The settings, choices and figures whose ids do not read as their labels. */
const LABELS: Record<string, string> = {
  clock: 'Show the clock',
  oneTap: 'One tap sends a card',
  winnableOnly: 'Winnable deals only',
  showVerdict: 'Show whether I can still win',
  back: 'Card back',
  autoHome: 'Send safe cards home',
  'four-colour': 'Four colours',
  helped: 'Won with help',
  bestTimeMs: 'Best time',
};

const label = (id: string): string => (Object.hasOwn(LABELS, id) && LABELS[id]) || labelFromId(id);

/** For a game whose foundations each belong to a suit. */
export const suitPileName = (kind: string, number: number): string =>
  `${labelFromId(SUITS[number - 1] ?? '')} ${kind}`;

export const pileName = (kind: string, number: number): string =>
  (kind === 'tableau' ? 'Column' : labelFromId(kind)) + (number ? ` ${number}` : '');

const KEY_SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

function time(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export const english: SharedWords = {
  locale: 'en',
  instructions:
    'Arrow keys move between piles and along a run. Enter picks up and drops; twice, it sends the cards. Number keys jump to a pile. Tab leads to how the game stands.',
  cardName,
  rankLetters: { A: 'A', J: 'J', Q: 'Q', K: 'K' },
  cardShort: (card) => card.rank + suitSymbol(card.suit),
  pileName,
  keyName: (key, isApple) =>
    KEY_SIGNS[key] ??
    (key.length > 1 ? key.replace('Mod+', isApple ? '⌘' : 'Ctrl+') : key.toUpperCase()),
  time,
  dealName: (deal, isDaily) => (isDaily ? 'Daily deal' : deal ? `Deal #${deal}` : 'Custom deal'),

  cursor: (pile, cards, faceDown) =>
    `${pile} · ${cards.join(' ') || (faceDown ? counted(faceDown, 'card') : 'empty')}`,
  pileContents: (pile, cards, faceDown) =>
    `${pile}: ${[...(faceDown ? [`${faceDown} face down`] : []), ...cards].join(', ') || 'empty'}`,
  selection: (card, more) => `${andMore(card, more)} selected`,
  wants: (card) => `wants ${card}`,
  covered: 'covered',
  redealsLeft: (count) => `${counted(count, 'redeal')} left`,
  carrying: (card, more) => `Moving ${andMore(card, more)}`,
  targets: (piles) => (piles.length ? `Fits on ${piles.join(', ')}` : 'Fits nowhere'),
  putBack: 'Put back',
  moved: (card, more, pile) => `Moved ${andMore(card, more)} to ${pile}`,
  paired: (card, other) => `Removed ${card} and ${other}`,
  revealed: (card) => `Uncovered ${card}`,
  revealedAt: (card, pile) => `Uncovered ${card} at ${pile}`,
  dealtRow: (cards, left) => `Dealt ${cards.join(', ')}. ${left} left`,
  completedRun: (card) => `Completed the run from ${card}`,
  scored: (score) => `Score ${score}`,
  noMoves: 'No moves are left',
  drew: (cards, left) => `Drew ${cards.join(', ')}. ${left} left`,
  turnedOver: 'Turned the waste over',
  reshuffled: 'Shuffled and dealt again',
  undone: (what) => `Undone: ${what}`,
  dealt: (deal) => `New game. ${deal}`,
  resumed: 'Back in your game',
  finishing: 'The rest go home by themselves',
  autoStopped: 'Auto stopped',
  won: (moves, taken) => `You won in ${counted(moves, 'move')} and ${taken}`,
  dealAgain: (key) => `${key} deals again`,
  paused: 'Paused',
  loading: 'Loading…',
  loadFailed: "Your saved game couldn't be loaded",
  saveFailed: "Your game isn't being saved",
  saveDamaged: 'A damaged save was set aside',
  saveTooNew: "Your saves come from a newer version, so this game isn't being saved",
  notProvedWinnable: 'No winnable deal was found in time, so this one may not be winnable',
  notGraded: "The graded deals couldn't be loaded, so this one has no grade",
  badLayout: "That deal couldn't be set out",
  unavailable: "That couldn't be loaded. Try again",
  stillUnavailable: "That still won't load. Reload the page",
  refusals: {
    'unknown-pile': () => 'There is no such pile',
    'same-pile': () => 'The cards are already there',
    'empty-pile': () => 'That pile is empty',
    'bad-count': () => "That number of cards can't move",
    'closed-pile': ({ card }) => `${card} can't go there`,
    'one-at-a-time': () => 'Only one card at a time can go there',
    'wrong-rank': ({ card, onto }) => `${card} can't go on ${onto}`,
    'wrong-foundation': ({ card }) => `${card} belongs on its own suit's foundation`,
    'out-of-order': ({ card, wanted }) => `${card} can't go home before ${wanted}`,
    'nowhere-to-go': ({ card }) => `${card} has nowhere to go`,
    'not-in-play': () => 'No game is in play',
    'face-down': () => "A face-down card can't be moved",
    'top-card-only': () => 'Only the top card plays from there',
    'not-a-run': ({ card }) => `${card} is covered by cards that don't follow it`,
    'stays-home': ({ card }) => `${card} is home, and only an undo brings it back`,
    'wrong-colour': ({ card, onto }) => `${card} can't go on ${onto}: the colours must alternate`,
    'wrong-suit': ({ card, onto }) => `${card} can't go on ${onto}: the suits must match`,
    'king-only': () => 'Only a king can fill an empty pile',
    'stays-empty': () => "An empty pile can't be filled",
    'no-building': () => 'That pile takes a card only when it is empty',
    'on-base-rank': ({ onto }) =>
      `Nothing is built on ${onto}, since its rank starts the foundations`,
    'not-outranked': ({ card }) => `No top card of its suit is higher than ${card}`,
    'no-redeals-left': () => 'No redeals are left',
    'cell-taken': ({ onto }) => `That cell already holds ${onto}`,
    'run-too-long': ({ limit }) => `There is room to move only ${limit} at a time`,
    'stock-not-empty': () => 'The waste turns over only when the stock is empty',
    'nothing-to-draw': () => 'No cards are left to draw',
    'no-passes-left': () => "The waste can't be turned over again",
    'empty-column': () => 'Fill every empty column first',
    covered: () => 'That card is still covered',
    'not-a-pair': ({ card, onto }) => `${card} and ${onto} are not a pair`,
    'needs-a-pair': ({ card }) => `${card} leaves only in a pair`,
    'not-allowed': () => "That move isn't allowed",
    'bad-move': () => "That isn't a move",
    'bad-deal': () => 'There is no such deal',
    'too-many-moves': () => 'There are too many moves',
  },

  actions: {
    draw: 'Draw',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    auto: 'Auto',
    verdict: 'Can I still win?',
    rewind: 'Back to the last winnable position',
    showMe: 'Show me',
    review: 'Review',
    finish: 'Finish',
    newGame: 'New game',
    restart: 'Restart this deal',
    daily: 'Daily deal',
    calendar: 'Calendar',
    chooseDeal: 'Choose a deal',
    unfinished: 'Unfinished games',
    keepCopy: 'Stay in this game',
    otherCopy: 'Go to the other game',
    clock: 'Hide the clock',
    settings: 'Settings',
    statistics: 'Statistics',
    help: 'How to play',
    actions: 'Actions',
    retryLoad: 'Try again',
    playUnsaved: 'Play without saving',
  },
  showClock: 'Show the clock',
  leaveDaily: 'Back to my game',
  abandonQuestion: 'Give up this game?',
  abandonKeys: (key) => `${key} says yes; any other key keeps playing`,
  keepPlaying: 'Keep playing',
  unfinishedDaily: (date) => `You haven't finished the daily deal of ${date}`,
  finishDay: (date) => `Finish ${date}`,
  playToday: "Play today's deal",
  copies: {
    question: (here, other) =>
      here
        ? `Move ${here}, on this device, or move ${other}?`
        : `You have another game, at move ${other}`,
    stay: (here) => (here ? `Stay at move ${here}` : 'Stay here'),
    go: (other) => `Go to move ${other}`,
    kept: 'The other is kept in Unfinished games',
  },
  unfinished: {
    progress: (moves, time) => `${counted(moves, 'move')} in ${time}`,
    resume: 'Resume',
    giveUp: 'Give up',
    keep: 'Keep',
    none: 'No other game is unfinished',
  },
  notSaved: 'Not saved',
  movesLabel: 'Moves',
  timeLabel: 'Time',
  scoreLabel: 'Score',
  wonLabel: 'Won',
  wonOfPlayed: (won, played) => `${won} of ${played}`,
  homeLabel: 'Cards home',
  standingLabel: 'How the game stands',
  verdictLabel: 'Winnable',
  verdicts: { winnable: 'Yes', unwinnable: 'No', unknown: 'Not sure', thinking: '…' },
  keyHelp: {
    walk: 'Choose a pile',
    climb: 'More or fewer cards',
    select: 'Pick up, drop, send',
    jump: 'Jump to a pile',
  },

  thinking: 'Thinking…',
  hint: (move) => `Hint: ${move}`,
  guess: (move) => `Only a guess: ${move}`,
  fairHint: (move, chance) => `Hint: ${move}. Chance of winning: ${chance}`,
  advice: (card, more, from, to) => `${andMore(card, more)} from ${from} to ${to}`,
  adviceToPair: (card, from, other, otherFrom) =>
    `pair ${card} from ${from} with ${other} from ${otherFrom}`,
  adviceToMatch: (card, other) => `pair ${card} with ${other}`,
  adviceToPlay: (card, onto) => `play ${card} on ${onto}`,
  adviceToRemove: (card) => `remove ${card}`,
  adviceToDraw: 'draw from the stock',
  adviceToTurnOver: 'turn the waste over',
  winnable: 'Yes, this game can still be won',
  unwinnable: "This game can't be won from here",
  undecided: 'Not sure: the search ran out of time',
  noGuess: 'No useful move was found in time',
  stuck: 'No useful moves are left',
  rewound: (moves) => `Back ${counted(moves, 'move')}, to where it can be won`,
  neverWinnable: "This deal couldn't be won from the start",
  noRewind: 'No earlier position was proved winnable',
  review: {
    working: 'Reviewing…',
    stop: 'Stop',
    stopped: 'The review was stopped before its end.',
    graph: 'The game, move by move',
    previous: 'Previous move',
    next: 'Next move',
    nextMistake: 'Next mistake',
    tryFromHere: 'Try from here',
    playingOn: (move) => `Playing on from move ${move}, with help`,
    moveNumber: (move) => `Move ${move}`,
    moveOf: (move, moves) => `Move ${move} of ${moves}`,
    end: 'Final position',
    chance: (chance) => `Chance of winning: ${chance}`,
    played: (move) => `Played: ${move}.`,
    better: (move) => `Better: ${move}.`,
    keeps: (move) => `Still winnable with: ${move}.`,
    sequence: (moves) => moves.join(', then '),
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    badLuck: 'Bad luck',
    hindsight: 'Lost in hindsight',
    losingMove: 'Losing move',
    mistakes: (count) => `${counted(count, 'move')} hurt your chances.`,
    flawless: 'You made no mistake.',
    blameless: 'This game was lost through no mistake of yours.',
    neverWinnable: "The deal couldn't be won at all.",
    lostAt: (move) => `Move ${move} lost the game.`,
    lostInHindsight: (move) => `In hindsight, move ${move} lost the game.`,
    stillWinnable: 'The game could still have been won.',
    undecided: "The search couldn't tell whether or where the game was lost.",
  },
  solution: {
    help: 'One way to win from here. Touch the cards to pause.',
    play: 'Play',
    pause: 'Pause',
    speed: (factor) => `Speed ${factor}`,
    slider: 'The solution, move by move',
    start: 'Your position',
    won: 'That wins the game.',
    back: 'Back to my position',
    playOn: 'Play on from here',
  },

  winTitle: 'You won!',
  helpedWin: 'With help',
  best: (value) => `Best ${value}`,
  newBest: 'New best',
  nextDaily: (wait) => `Next daily deal in ${wait}`,
  statisticName: label,
  noGames: 'Your results will appear here.',
  recentGames: 'Recent games',
  gameWon: 'Won',
  gameLost: 'Lost',
  recentTimes: 'Recent winning times',
  resetBalance: 'Reset the balance',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayWon: 'won',
  dayStarted: 'unfinished',
  calendarHelp: 'Choose a day to play. Only a win on the day itself adds to the streak.',
  firstWeekday: 0,

  close: 'Close',
  filterActions: 'Type to find an action',
  noActions: 'No action matches',
  dealNumber: 'Deal number',
  badDealNumber: 'Type a whole number from 1 to 2,147,483,647',
  deal: 'Deal',
  dealWarning: 'The game on the table will be given up.',
  fromNextDeal: 'From the next deal',
  lockedByHost: 'Set by this app',
  settingGroups: { game: 'Game', look: 'Look', play: 'Play' },
  gradeHelp: 'Every graded deal can be won.',
  noGrades: 'These rules have no graded deals',
  settingName: label,
  choiceName: label,
  hintHelp:
    'Hints come from a solver that can see the whole deal. A win with any help counts, but sets no best.',
  verdictHelp: 'This counts as help, so a win sets no best.',
  fairHintHelp:
    'Fair hints use only the cards that you have seen. A win with any help counts, but sets no best.',
  keysTitle: 'Keys',
  escapeHelp: 'Put the cards down',
};
