import * as core from 'klondike-core';
import { Rules, defineSolitaire, withHouseRules } from 'klondike-core';
import type { Messages } from 'klondike-react';
import { describe, expect, test, vi } from 'vitest';
import { CATALOGUE, openKlondike, strictCanfield } from '#core/games/testing/catalogue';
import { de } from '../../locales/de';
import { es } from '../../locales/es';
import { fr } from '../../locales/fr';
import { vocabularyOf } from '../vocabulary';
import { composeHelp } from './composeHelp';
import { englishHelp } from './englishHelp';
import { solitaireMessages } from './solitaireMessages';

function helpOf(
  game,
  messages?: Messages,
  { options = {}, onFault = undefined, ...settings } = {},
) {
  const { help, rules, pileName } = vocabularyOf(solitaireMessages(game), messages, onFault);
  if (!help) return rules;
  return composeHelp({
    game,
    options: game.readOptions(options),
    settings: { oneTap: false, autoHome: true, ...settings },
    pileName,
    reword: help.reword,
  });
}

const vary = (game, changes = {}) => withHouseRules(game, { name: 'varied', ...changes });
const withColumns = (game, tableau) => vary(game, { piles: { tableau } });
const withPairs = (land) => vary(core.pyramid, { piles: { discard: { land } } });

const KNOWN = {
  acesUp: `[AS AH AD AC] Discard every card but the aces to win.
[5H 9H] You can discard a card when a higher one of its suit lies on top of a column. Aces are high.
[5D > _] Only the top card of a column can move. You can move a card to an empty column, but not to one that holds cards.
[# > 4S JH] Tap the stock to deal a card to each column.
Tap a card to send it to the discard pile, or drag it where you want it.`,
  bakersGame: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win.
[9S/8S/7S] Build the columns down in suit. Any card can fill an empty column.
[8S/7S > 9S] Cards move one at a time, but a run can go to another column at once if enough cells and columns are empty to move it card by card.
[5D > _] A free cell holds any one card until you want it.
Drag cards, or tap them and then a pile. A second tap sends them. A card goes to its foundation by itself once nothing could be built on it.`,
  beleagueredCastle: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win.
[9H/8D/7S] Build the columns down in any suit. Any card can fill an empty column.
[8D/7S > 9H] Cards move one at a time, but a run can go to another column at once if enough columns are empty to move it card by card.
Drag cards, or tap them and then a pile. A second tap sends them. A card goes to its foundation by itself once nothing could be built on it.`,
  blackHole: `[6H > 7C < 8D] Clear the fans to win. Play a card onto the hole if it is one rank above or below the card there. Suits don't matter.
[KS > AD] King and ace are neighbours.
Only the top card of a fan can move. You can't build on the fans.
Tap a card to play it, or drag it.`,
  canfield: `[QS KS AS] Build each foundation up in suit, with the ace following the king. Fill them all to win.
[7S 7H 7D] The first card to reach a foundation sets the rank that starts them all.
[9H/8C/7D] Build the columns down in alternating colours. A king can go on an ace. Only cards in that order can move together.
[5D > _] An empty column fills itself from the reserve. Once you have used up the reserve, any card can fill a space.
[#/JH] The top card of the reserve can be played.
[# > JC/9S/4D] Tap the stock to turn three cards onto the waste. The top card of the waste can be played. When the stock is empty, tap it to turn the waste over. You can do that as often as you like.
Drag cards, or tap them and then a pile. A second tap sends them.`,
  fortyThieves: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win. You play with two decks.
[9S/8S/7S] Build the columns down in suit. Any card can fill an empty column.
[8S/7S > 9S] Cards move one at a time, but a run can go to another column at once if enough columns are empty to move it card by card.
[# > 4D] Tap the stock to turn a card onto the waste. The top card of the waste can be played. You go through the stock only once.
Drag cards, or tap them and then a pile. A second tap sends them.`,
  golf: `[6H > 7C < 8D] Clear the columns to win. Play a card onto the waste if it is one rank above or below the card there. Suits don't matter. King and ace are not neighbours.
Only the top card of a column can move. You can't build on the columns.
[# > 4D] Tap the stock to turn a card onto the waste. You go through the stock only once.
Tap a card to play it, or drag it.`,
  laBelleLucie: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win.
[9S/8S/7S] Build the fans down in suit. Only the top card of a fan can move. You can't move a card to an empty fan.
[↻] Tap the round arrow to gather the fans, shuffle them and deal them again, three cards to each. You can do that twice.
Drag cards, or tap them and then a pile. A second tap sends them.`,
  scorpion: `[KS/QS/JS … 2S/AS] To win, sort all the cards into columns of one suit, each running from king to ace.
[9S/8S/7S] Build the columns down in suit. A face-down card turns up when you uncover it.
[8S/2H/JS > 9S] Any face-up card can move, with all the cards that lie on it. They don't have to be in order.
[KS > _] You can fill an empty column only with a king.
[# > 4S JH] Tap the stock to deal its three cards to the first three columns.
Drag cards, or tap them and then a pile. A second tap sends them.`,
  seahavenTowers: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win.
[9S/8S/7S] Build the columns down in suit.
[8S/7S > 9S] Cards move one at a time, but a run can go to another column at once if enough cells are empty to move it card by card.
[KS > _] You can fill an empty column only with a king.
[5D > _] A free cell holds any one card until you want it.
Drag cards, or tap them and then a pile. A second tap sends them. A card goes to its foundation by itself once nothing could be built on it.`,
  yukon: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill them all to win.
[9H/8C/7D] Build the columns down in alternating colours. A face-down card turns up when you uncover it.
[8C/2H/JS > 9H] Any face-up card can move, with all the cards that lie on it. They don't have to be in order.
[KS > _] You can fill an empty column only with a king.
Drag cards, or tap them and then a pile. A second tap sends them.`,
};

test.each(CATALOGUE)('the help of $name', (game) => {
  expect(helpOf(game)).toBe(KNOWN[game.name]);
});

const houseRule = vary(core.klondike);

const twoKinds = defineSolitaire({
  name: 'wings',
  piles: {
    foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
    tableau: { role: 'column', count: 4, lift: Rules.topCard, land: Rules.downInSuit },
    wing: { role: 'column', count: 2, lift: Rules.topCard },
  },
  places: { foundation: { x: 0, y: 0 }, tableau: { x: 0, y: 1 }, wing: { x: 4, y: 1 } },
  deal({ piles, faceUp }) {
    for (let row = 0; row < 10; row++) faceUp(piles('tableau'));
    for (let row = 0; row < 6; row++) faceUp(piles('wing'));
  },
});

const notOnSevens = ({ onto }) => onto?.value !== 7;

/** Games for the rules that none of the catalogue has, each with some of what it must say. */
const OTHERS = [
  [openKlondike, 'Any card can fill an empty column.'],
  [vary(core.spider), 'only if they run down in suit.'],
  [vary(core.spider), 'leaves for a foundation by itself.'],
  [vary(core.spider), 'No column may be empty when you deal.'],
  [
    vary(core.pyramid),
    '[6H + 7D] Clear the layout to win. Remove pairs of cards that add up to 13.',
  ],
  [
    vary(core.pyramid),
    'A king needs no partner.\nA card can be played only when no other overlaps it.',
  ],
  [withPairs(Rules.pairs((a, b) => a.rank === b.rank)), 'pairs of cards of the same rank.\n'],
  [
    withPairs(
      Rules.pairs(
        (a, b) => a.suit === b.suit,
        ({ value }) => value > 11,
      ),
    ),
    'matching pairs. Some cards need no partner.',
  ],
  [twoKinds, "Wing: Only the top card of a column can move. You can't build on the columns."],
  [vary(core.golf, { draw: Rules.dealToColumns('tableau') }), 'The last deal goes only as far'],
  [
    vary(core.golf, { piles: { waste: { land: Rules.downInSuit } } }),
    'one rank below the card there and of the same suit.',
  ],
  [
    vary(core.laBelleLucie, { draw: Rules.reshuffle('fan', { cards: 2, times: 1 }) }),
    'deal them again. You can do that only once.',
  ],
  [
    vary(core.yukon, { isWon: Rules.allHomeBut('K') }),
    'every card but the kings to the foundations',
  ],
  [
    withColumns(core.yukon, { land: [Rules.downInAnySuit, Rules.oneAtATime] }),
    'Cards go onto a column one at a time.',
  ],
  [
    withColumns(core.yukon, { lift: Rules.run(Rules.upOrDown), land: Rules.upOrDown }),
    'up or down, one rank at a time.',
  ],
  [
    withColumns(core.yukon, { land: [Rules.downInSuit, notOnSevens] }),
    'Not every such move is allowed.',
  ],
] as const;

test.each(OTHERS)('another game says what its rules are (%#)', (game, text) => {
  expect(helpOf(game)).toContain(text);
});

test('the help says where nothing is built on the base rank', () => {
  expect(helpOf(strictCanfield)).toContain('Nothing can be built on a card of the starting rank.');
});

test("the help follows the game's options and the player's settings", () => {
  expect(helpOf(houseRule)).toMatch(/turn a card onto the waste.*as often as you like/);
  expect(helpOf(houseRule, {}, { options: { draw: 3, passes: 2 } })).toMatch(
    /turn three cards onto the waste.*through the stock twice/,
  );
  expect(helpOf(core.bakersGame, {}, { oneTap: true, autoHome: false })).toMatch(
    /\nTap a card to play it, or drag it.$/,
  );
});

describe('a plain function', () => {
  test('beside a named rule leaves only what it cannot contradict', () => {
    const land = [Rules.wrapping(Rules.downInAnySuit), notOnSevens];
    expect(helpOf(withColumns(core.yukon, { land })).split('\n')[1]).toBe(
      'Build the columns down. Not every such move is allowed. A face-down card turns up when you uncover it.',
    );
  });

  test.each([
    [{ piles: { tableau: { land: notOnSevens } } }, /columns down|any card can/i],
    [{ piles: { tableau: { lift: ({ cards }) => cards.length < 3 } } }, /together|face-up/],
    [{ isWon: ({ piles }) => piles.reserve.length === 0 }, /to win/],
    [{ collect: Rules.forcedMoves(() => undefined) }, /can fill|fills/],
  ])('in its place is owned up to (%#)', (changes, claim) => {
    const help = helpOf(vary(core.canfield, changes));
    expect(help).toContain(englishHelp.ownRules);
    expect(help).not.toMatch(claim);
  });
});

describe("a host's messages", () => {
  test('replace the help', () => {
    expect(helpOf(core.golf, { rules: 'Mine' })).toBe('Mine');
    expect(helpOf(core.golf, { ...de, games: { golf: { rules: '' } } })).toBe('');
  });

  test('reword one sentence, or leave one out', () => {
    const games = { golf: { howToPlay: { anySuit: '' } } };
    const howToPlay = { cleared: (pile) => `Empty each ${pile}!`, anySuit: 'Any suit.' };
    expect(helpOf(core.golf, { howToPlay, games })).toBe(
      KNOWN.golf
        .replace('Clear the columns to win.', 'Empty each column!')
        .replace(" Suits don't matter.", ''),
    );
  });

  test('give way to English when they are faulty', () => {
    const onFault = vi.fn();
    const cleared = () => {
      throw new Error('broken');
    };
    const faulty = { howToPlay: { cleared, anySuit: 7 }, byRule: 'none' };
    expect(helpOf(core.golf, faulty, { onFault })).toBe(KNOWN.golf);
    expect(onFault).toHaveBeenCalledTimes(3);
  });
});

const wordsOf = (text: string) =>
  text
    .replace(/\[.*?\]/g, '')
    .toLowerCase()
    .match(/\p{L}{3,}/gu);
const everyGame = [...CATALOGUE, ...OTHERS.map(([game]) => game)];
const inEnglish = new Set(everyGame.flatMap((game) => wordsOf(helpOf(game))));

// "Wing" is a host's own name for a pile, and the others are words of that language too.
test.each([
  ['German', de, 'wing reserve'],
  ['Spanish', es, 'wing'],
  ['French', fr, 'wing second suit'],
])('%s gives every game the same paragraphs, with no English', (_, locale, shared) => {
  const pictures = (help: string) => help.split('\n').map((line) => /^\[.*?\]/.exec(line)?.[0]);
  for (const game of everyGame) {
    const help = helpOf(game, locale);
    expect(pictures(help)).toEqual(pictures(helpOf(game)));
    expect(help).not.toMatch(/undefined|NaN|Infinity/);
    const english = wordsOf(help).filter((word) => inEnglish.has(word));
    expect(english.filter((word) => !shared.split(' ').includes(word))).toEqual([]);
  }
});
