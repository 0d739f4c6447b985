import type { Tally } from '#core/saves/types';
import type { DialogMessages } from './types';

type SettingName = Parameters<DialogMessages['settingName']>[0];
type ChoiceName = Parameters<DialogMessages['choiceName']>[0];

const SETTINGS: Record<SettingName, string> = {
  draw: 'Draw',
  freeCells: 'Free cells',
  theme: 'Theme',
  deck: 'Deck',
  hand: 'Hand',
  clock: 'Show the clock',
  oneTap: 'One tap sends a card',
  winnableOnly: 'Winnable deals only',
  showVerdict: 'Show whether I can still win',
};

const CHOICES: Record<ChoiceName, string> = {
  felt: 'Felt',
  midnight: 'Midnight',
  wine: 'Wine',
  paper: 'Paper',
  classic: 'Classic',
  'four-colour': 'Four colours',
  right: 'Right',
  left: 'Left',
};

const STATISTICS: Record<keyof Tally, string> = {
  played: 'Played',
  won: 'Won',
  helped: 'Won with help',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTimeMs: 'Best time',
  fewestMoves: 'Fewest moves',
};

export const isSettingName = (name: string): name is SettingName => name in SETTINGS;

export const isChoiceName = (choice: unknown): choice is ChoiceName => `${choice}` in CHOICES;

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
  settingName: (setting) => SETTINGS[setting],
  choiceName: (choice) => CHOICES[choice],
  statisticName: (statistic) => STATISTICS[statistic],
  hintHelp:
    'Hints come from a solver that can see every card, even those face down. A win with a hint or a rewind counts, but sets no best.',
  keysTitle: 'Keys',
  escapeHelp: 'Put the cards down',
};
