import { counted, labelFromId } from '../english';
import type { RuleWords } from '../ruleTypes';
import { scoringHelp } from '../scoringHelp';
import { aRank, one } from './englishTerms';

export const englishByRule: RuleWords = {
  suitFoundation: (suit, copy) => `${labelFromId(suit)} foundation${copy ? ` ${copy}` : ''}`,
  placeInRow: (row, place) => `Row ${row} card ${place}`,
  startsWith: (rank) => `empty, starts with ${aRank(rank)}`,
  followed: (card, from, to) => `Moved ${card} from ${from} to ${to}`,

  deal: 'Deal cards',
  adviceToDeal: 'deal from the stock',
  nothingToDeal: 'No cards are left to deal',
  redeal: 'Redeal',
  adviceToRedeal: 'shuffle and deal again',
  timesLeft: (count) => `${count || 'none'} left`,
  redealsLeft: (count) => `${count ? counted(count, 'redeal') : 'No redeals'} left`,

  clearedLabel: 'Cards cleared',
  discardedLabel: 'Cards discarded',
  inOrderLabel: 'Cards in order',
  finishing: 'The rest play themselves',

  onePassOnly: 'You go through the stock only once',
  staysThere: (card) => `${card} can't be taken from there`,
  onlyOnto: (pile) => `Cards go only onto ${one(pile)}`,
  notNeighbours: (card, onto) => `${card} isn't one rank above or below ${onto}`,
  notInSuit: (card) => `${card} is covered by cards that don't follow it in suit`,

  singleCardInstructions:
    'Arrow keys move between piles. Enter picks up and drops a card; twice, it sends the card. Number keys jump to a pile. Tab leads to how the game stands.',
  changeRow: 'Change rows',

  drawVariant: (cards) => `Draw ${cards}`,
  cellsVariant: (cells) => counted(cells, 'cell'),
  suitsVariant: (suits) => counted(suits, 'suit'),
  scoringHelp,
};
