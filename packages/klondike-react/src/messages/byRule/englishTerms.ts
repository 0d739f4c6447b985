import type { Rank } from '#core/cards/card';
import type { PileTerm } from '../ruleTypes';

const COUNTABLE: PileTerm[] = ['column', 'fan', 'cell', 'foundation'];

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** A pile that there are several of takes `article`, and any other takes "the". */
const withArticle =
  (article: string, otherwise = 'the') =>
  (pile: PileTerm): string =>
    `${COUNTABLE.includes(pile) ? article : otherwise} ${pile === 'discard' ? 'discard pile' : pile}`;

export const one: (pile: PileTerm) => string = /* @__PURE__ */ withArticle('a');
export const each: (pile: PileTerm) => string = /* @__PURE__ */ withArticle('each');
export const empty: (pile: PileTerm) => string = /* @__PURE__ */ withArticle(
  'an empty',
  'the empty',
);
export const all = (pile: PileTerm): string =>
  COUNTABLE.includes(pile) ? `the ${pile}s` : one(pile);

export const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank;
export const aRank = (rank: Rank): string => `${/[A8]/.test(rank) ? 'an' : 'a'} ${rankName(rank)}`;
