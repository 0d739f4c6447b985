import {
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
  type PlainSolitaire,
} from 'klondike-react';

/** The games that `<Solitaire>` plays, each under the name that imports it. */
export const DEFINED_GAMES = {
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
} satisfies Record<string, PlainSolitaire>;

export type DefinedName = keyof typeof DEFINED_GAMES;

export const DEFINED_NAMES: DefinedName[] = Object.keys(DEFINED_GAMES).filter(
  (name): name is DefinedName => name in DEFINED_GAMES,
);

/** The games whose safe cards go home by themselves, and so have the `autoHome` setting. */
export const WITH_AUTO_HOME: DefinedName[] = ['bakersGame', 'beleagueredCastle', 'seahavenTowers'];
