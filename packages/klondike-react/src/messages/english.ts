import { suitSymbol } from '#core/cards/card';
import { cardName } from '../cards/cardName';
import type { TableMessages } from './types';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const andMore = (card: string, more: number): string =>
  more ? `${card} and ${more} more` : card;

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

export const english: Omit<TableMessages, 'title' | 'variant' | 'pileName'> = {
  instructions:
    'Arrow keys move between piles and along a run. Enter picks up and drops; twice, it sends the cards. Number keys jump to a pile.',
  cardName,
  cardShort: (card) => card.rank + suitSymbol(card.suit),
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
  carrying: (card, more) => `Moving ${andMore(card, more)}`,
  targets: (piles) => (piles.length ? `Fits on ${piles.join(', ')}` : 'Fits nowhere'),
  putBack: 'Put back',
  moved: (card, more, pile) => `Moved ${andMore(card, more)} to ${pile}`,
  revealed: (card) => `Uncovered ${card}`,
  drew: (cards, left) => `Drew ${cards.join(', ')}. ${left} left`,
  turnedOver: 'Turned the waste over',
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
  saveTooNew: 'A save from a newer version was set aside',
  badLayout: "That deal couldn't be set out",
  unavailable: "That couldn't be loaded. Try again",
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
  },

  actions: {
    draw: 'Draw',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    auto: 'Auto',
    verdict: 'Can I still win?',
    rewind: 'Back to the last winnable position',
    finish: 'Finish',
    newGame: 'New game',
    restart: 'Restart this deal',
    daily: 'Daily deal',
    chooseDeal: 'Choose a deal',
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
  winTitle: 'You won!',
  helpedWin: 'With help',
  notSaved: 'Not saved',
  movesLabel: 'Moves',
  timeLabel: 'Time',
  wonLabel: 'Won',
  wonOfPlayed: (won, played) => `${won} of ${played}`,
  homeLabel: 'Cards home',
  verdictLabel: 'Winnable',
  verdicts: { winnable: 'Yes', unwinnable: 'No', unknown: 'Not sure', thinking: '…' },
  keyHelp: {
    walk: 'Choose a pile',
    climb: 'More or fewer cards',
    select: 'Pick up, drop, send',
    jump: 'Jump to a pile',
  },
};
