import type { KlondikePosition } from '../../klondike/rules';
import type { Search, Solution } from '../types';
import { decide } from './decide';
import type { Finding } from './explore';
import { shorten } from './shorten';
import { spell } from './spell';

function* findShortLine(position: KlondikePosition): Generator<number, Finding> {
  const finding = yield* decide(position);
  return typeof finding === 'string' ? finding : yield* shorten(position, finding);
}

/** A resumable, exact search of any Klondike position. It sees the face-down cards. */
export function createKlondikeSearch(position: KlondikePosition): Search {
  const work = findShortLine(position);
  // Sets up now, so that a caller can pause before the first attempt, which is the slowest.
  work.next();
  // The work stops only between attempts, so it can be a little ahead of what has been paid for.
  let visited = 0;
  let nodes = 0;
  let finding: Finding | undefined;
  let solution: Solution | undefined;
  return {
    get nodes(): number {
      return nodes;
    },
    advance(budget: number): Solution | undefined {
      const limit = nodes + Math.floor(budget);
      while (!finding && visited < limit) {
        const { done, value } = work.next();
        if (done) finding = value;
        else visited += value;
      }
      nodes = Math.min(visited, limit);
      if (!finding) return undefined;
      return (solution ??=
        typeof finding === 'string'
          ? { verdict: finding, nodes }
          : { verdict: 'winnable', moves: spell(position, finding), nodes });
    },
  };
}
