import type { HomeRule } from '../definition';
import { named } from '../meaning';
import { pileOf, topCards } from '../piles';

/**
 * It asks the game's own rules what could be built on a card, so it stays right under house rules.
 * A card stays on the waste, since taking it would change which cards later draws turn up.
 */
export const homeIfUnneeded: HomeRule = /* @__PURE__ */ named<HomeRule>(
  { rule: 'homeIfUnneeded' },
  (position, { roleOf, movesHome, checkLanding }) => {
    const ids = Object.keys(position.piles);
    const columns = ids.filter((pile) => roleOf(pile) === 'column');
    const inPlay = ids
      .filter((pile) => roleOf(pile) !== 'foundation')
      .flatMap((from) => pileOf(position, from).map((card) => ({ from, card })));
    return movesHome(position).find((home) => {
      if (roleOf(home.from) === 'waste' || roleOf(home.from) === 'stock') return false;
      const alone = topCards(position, home.from, 1);
      return columns.every((to) => {
        const trial = { ...position, piles: { ...position.piles, [to]: alone } };
        return inPlay.every(({ from, card }) =>
          checkLanding(trial, [card], { from, to, count: 1 }),
        );
      });
    });
  },
);
