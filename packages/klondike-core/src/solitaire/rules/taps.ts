import type { TapRule } from '../definition';
import { named } from '../meaning';

export const onlyMove: TapRule = /* @__PURE__ */ named<TapRule>(
  { rule: 'onlyMove' },
  (position, pile, count, referee) => {
    const [move, another] = referee.movesOf(position, pile, count);
    // Drawing is a use too, so the stock's card plays at a tap only if it needs no partner.
    return another || (move?.with && referee.roleOf(pile) === 'stock') ? undefined : move;
  },
);

export const moveHome: TapRule = /* @__PURE__ */ named<TapRule>(
  { rule: 'moveHome' },
  (position, pile, count, { movesOf, roleOf }) =>
    movesOf(position, pile, count).find((move) => !move.with && roleOf(move.to) === 'foundation'),
);
