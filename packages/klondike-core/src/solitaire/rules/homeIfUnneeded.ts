import type { StandardCard } from '../../cards/card';
import type { HomeRule } from '../definition';
import { named } from '../meaning';
import { pileOf } from '../piles';
import type { Pile, PileId } from '../types';

/** It asks the game's own rules what other cards could do, so it stays right under house rules. */
export const homeIfUnneeded: HomeRule = /* @__PURE__ */ named<HomeRule>(
  { rule: 'homeIfUnneeded' },
  (position, { roleOf, movesHome, checkLanding }) => {
    const ids = Object.keys(position.piles);
    // Where the stock deals to the tableau, any card may yet be needed for what that deal does.
    if (ids.includes('stock') && !ids.includes('waste')) return undefined;
    const columns = ids.filter((pile) => roleOf(pile) === 'column');
    const inPlay = ids
      .filter((pile) => roleOf(pile) !== 'foundation')
      .flatMap((from) => pileOf(position, from).map((card) => ({ from, card })));

    /** The cards in play that a pile would take, if it held `pile`. */
    function takenBy(to: PileId, pile: Pile): StandardCard[] {
      const trial = { ...position, piles: { ...position.piles, [to]: pile } };
      return inPlay
        .filter(({ from, card }) => !checkLanding(trial, [card], { from, to, count: 1 }))
        .map(({ card }) => card);
    }

    return movesHome(position).find(({ from, to }) => {
      const card = pileOf(position, from).at(-1);
      // Taking a card from the waste would change which cards later draws turn up.
      if (!card || roleOf(from) === 'waste' || roleOf(from) === 'stock') return false;
      const home = pileOf(position, to);
      // If the foundation would take another card instead, the choice is the player's.
      const isOnlyChoice = takenBy(to, home).every(({ id, rank }) =>
        home.length > 0 ? id === card.id : rank === card.rank,
      );
      return isOnlyChoice && columns.every((column) => takenBy(column, [card]).length === 0);
    });
  },
);
