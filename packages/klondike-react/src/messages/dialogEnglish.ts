import type { DialogMessages } from './types';

const NAMES: Record<string, string> = {
  draw: 'Draw',
  freeCells: 'Free cells',
  theme: 'Theme',
  deck: 'Deck',
  hand: 'Hand',
  clock: 'Show the clock',
  oneTap: 'One tap sends a card',
  winnableOnly: 'Winnable deals only',
  showVerdict: 'Show whether I can still win',

  felt: 'Felt',
  midnight: 'Midnight',
  wine: 'Wine',
  paper: 'Paper',
  classic: 'Classic',
  'four-colour': 'Four colours',
  right: 'Right',
  left: 'Left',

  played: 'Played',
  won: 'Won',
  helped: 'Won with help',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTimeMs: 'Best time',
  fewestMoves: 'Fewest moves',
};

const named = (id: string): string => NAMES[id] ?? id;

export const dialogEnglish: Omit<DialogMessages, 'rules'> = {
  close: 'Close',
  filterActions: 'Type to find an action',
  noActions: 'No action matches',
  dealNumber: 'Deal number',
  badDealNumber: 'Type a whole number from 1 to 2,147,483,647',
  deal: 'Deal',
  dealWarning: 'Your own game in progress will be given up.',
  fromNextDeal: 'From the next deal',
  lockedByHost: 'Set by this app',
  settingName: named,
  choiceName: named,
  statisticName: named,
  hintHelp:
    'Hints come from a solver that can see every card, even those face down. A win with a hint or a rewind counts, but sets no best.',
  keysTitle: 'Keys',
  escapeHelp: 'Put the cards down',
};
