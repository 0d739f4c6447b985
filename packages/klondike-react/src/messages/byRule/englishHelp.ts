import type { HelpWords, SuitRule } from '../ruleTypes';
import { aRank, all, each, empty, one, rankName } from './englishTerms';

const NUMBERS: string[] = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const IN_SUITS: Record<SuitRule, string> = {
  same: ' in suit',
  alternating: ' in alternating colours',
  any: ' in any suit',
  unknown: '',
};

const OF_SUIT: Record<SuitRule, string> = {
  same: ' and of the same suit',
  alternating: ' and of the other colour',
  any: ', in any suit',
  unknown: '',
};

const number = (count: number): string => NUMBERS[count - 1] ?? `${count}`;
const cardCount = (count: number): string => (count === 1 ? 'a card' : `${number(count)} cards`);
const times = (count: number): string =>
  ['only once', 'twice'][count - 1] ?? `${number(count)} times`;
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const englishHelp: HelpWords = {
  fillFoundations: 'Fill them all to win.',
  allHome: 'Move every card to the foundations to win.',
  allHomeBut: (rank) => `Move every card but the ${rankName(rank)}s to the foundations to win.`,
  allDiscarded: 'Discard every card to win.',
  allDiscardedBut: (rank) => `Discard every card but the ${rankName(rank)}s to win.`,
  cleared: (pile) => `Clear ${all(pile)} to win.`,
  inRuns: (pile) =>
    `To win, sort all the cards into ${pile}s of one suit, each running from king to ace.`,
  decks: (count) => `You play with ${number(count)} decks.`,

  upInSuit: (pile) => `Build ${each(pile)} up in suit, from ace to king.`,
  upFromBase: (pile) => `Build ${each(pile)} up in suit, with the ace following the king.`,
  baseRank: (pile) => `The first card to reach ${one(pile)} sets the rank that starts them all.`,
  buildDown: (pile, suits) => `Build ${all(pile)} down${IN_SUITS[suits]}.`,
  buildUpOrDown: (pile) => `Build ${all(pile)} up or down, one rank at a time.`,
  playDown: (pile, suits) =>
    `Play a card onto ${one(pile)} if it is one rank below the card there${OF_SUIT[suits]}.`,
  playUpOrDown: (pile) =>
    `Play a card onto ${one(pile)} if it is one rank above or below the card there.`,
  anySuit: "Suits don't matter.",
  kingOnAce: 'A king can go on an ace.',
  notOnBase: 'Nothing can be built on a card of the starting rank.',
  wraps: 'King and ace are neighbours.',
  doesNotWrap: 'King and ace are not neighbours.',
  outranked: (pile) =>
    `You can discard a card when a higher one of its suit lies on top of ${one(pile)}. Aces are high.`,
  oneCard: (pile) => `${capital(one(pile))} holds only one card.`,
  oneAtATime: (pile) => `Cards go onto ${one(pile)} one at a time.`,
  noBuilding: (pile) => `You can move a card to ${empty(pile)}, but not to one that holds cards.`,
  takesNothing: (pile) => `You can't build on ${all(pile)}.`,
  freeCell: 'A free cell holds any one card until you want it.',

  pairsAddUp: (sum) => `Remove pairs of cards that add up to ${sum}.`,
  pairsOfRank: 'Remove pairs of cards of the same rank.',
  pairsMatch: 'Remove cards in matching pairs.',
  cardValues: 'An ace counts 1, a jack 11, a queen 12 and a king 13.',
  leavesAlone: (rank) => `${capital(aRank(rank))} needs no partner.`,
  someLeaveAlone: 'Some cards need no partner.',

  topCard: (pile) => `Only the top card of ${one(pile)} can move.`,
  topCardPlays: (pile) =>
    `The top card of ${one(pile)} can ${pile === 'foundation' ? 'come back into play' : 'be played'}.`,
  noCard: (pile) => `You can't take a card from ${one(pile)}.`,
  anyFaceUp: 'Any face-up card can move, with all the cards that lie on it.',
  inAnyOrder: "They don't have to be in order.",
  run: 'Only cards in that order can move together.',
  runDown: (suits) => `Cards move together only if they run down${IN_SUITS[suits]}.`,
  runUpOrDown: 'Cards move together only if each is one rank above or below the next.',
  roomToMove: (pile, room) =>
    `Cards move one at a time, but a run can go to another ${pile} at once if enough ${room.map((term) => `${term}s`).join(' and ')} are empty to move it card by card.`,
  covered: 'A card can be played only when no other overlaps it.',
  turnsUp: 'A face-down card turns up when you uncover it.',

  anyCardFills: (pile) => `Any card can fill ${empty(pile)}.`,
  kingsOnly: (pile) => `You can fill ${empty(pile)} only with a king.`,
  staysEmpty: (pile) => `You can't move a card to ${empty(pile)}.`,
  fillSpaces: (pile, reserve) => `${capital(empty(pile))} fills itself from ${one(reserve)}.`,
  thenAnyCardFills: (reserve) =>
    `Once you have used up ${all(reserve)}, any card can fill a space.`,
  removeRuns: 'A run from king to ace in one suit leaves for a foundation by itself.',
  homeIfUnneeded: 'A card goes to its foundation by itself once nothing could be built on it.',

  drawToWaste: (cards) =>
    `Tap the stock to turn ${cards < Infinity ? cardCount(cards) : 'all its cards'} onto the waste.`,
  turnOver: 'When the stock is empty, tap it to turn the waste over.',
  passes: (count) =>
    count < Infinity
      ? `You ${count === 1 ? 'go' : 'can go'} through the stock ${times(count)}.`
      : 'You can do that as often as you like.',
  dealToColumns: (pile) => `Tap the stock to deal a card to ${each(pile)}.`,
  dealOnce: (pile, cards) =>
    cards === 1
      ? `Tap the stock to deal its only card to the first ${pile}.`
      : `Tap the stock to deal its ${number(cards)} cards to the first ${number(cards)} ${pile}s.`,
  shortLastDeal: 'The last deal goes only as far as the cards do.',
  noSpaces: (pile) => `No ${pile} may be empty when you deal.`,
  reshuffle: (pile, cards) =>
    `Tap the round arrow to gather ${all(pile)}, shuffle them and deal them again${cards ? `, ${cardCount(cards)} to each` : ''}.`,
  reshuffles: (count) => `You can do that ${times(count)}.`,

  drag: 'Drag a card to move it.',
  dragOrTap: 'Drag cards, or tap them and then a pile. A second tap sends them.',
  dragToPair: 'Drag a card onto its partner, or tap one and then the other.',
  tapToPlay: 'Tap a card to play it, or drag it.',
  tapToSend: (pile) => `Tap a card to send it to ${one(pile)}, or drag it where you want it.`,
  onlyMove: 'One tap plays a card that has only one move.',

  furtherLimits: 'Not every such move is allowed.',
  ownRules: "This game has further rules that aren't described here.",
  about: (name, paragraph) => `${name}: ${paragraph}`,
};
