import {
  Rules,
  klondike,
  withHouseRules,
  acesUp,
  bakersGame,
  beleagueredCastle,
  blackHole,
  canfield,
  fortyThieves,
  golf,
  laBelleLucie,
  scorpion,
  seahavenTowers,
  yukon,
} from '../../index';

export const CATALOGUE = [
  acesUp,
  bakersGame,
  beleagueredCastle,
  blackHole,
  canfield,
  fortyThieves,
  golf,
  laBelleLucie,
  scorpion,
  seahavenTowers,
  yukon,
];

/** The guide's house rule: draw-three Klondike in which any card fills a space. */
export const openKlondike = withHouseRules(klondike, {
  name: 'open-klondike',
  options: { draw: [3] },
  piles: { tableau: { land: Rules.downInAlternatingColours } },
});

/** Canfield as Blake and Gent's solver plays it, which builds on no card of the base rank. */
export const strictCanfield = withHouseRules(canfield, {
  name: 'strict-canfield',
  piles: {
    tableau: {
      land: [Rules.wrapping(Rules.downInAlternatingColours), Rules.notOnBase('foundation')],
    },
  },
});
