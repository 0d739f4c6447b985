import { isDraw, isHome, shift, shiftBack, type Sight, type Step } from './sight';

/** Piles that are alike count the same in any order, so moving between two of them is a repeat. */
function hashOf({ piles }: Sight): number {
  let sum = 0;
  for (const pile of piles) {
    if (isHome(pile)) continue;
    let hash = pile.hidden * 64 + (pile.role === 'column' ? 1 : 2);
    for (const card of pile.cards) hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + card;
    sum = (sum + Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)) | 0;
  }
  return sum >> 1;
}

/** The positions that a player has been in, which keep it from going round in circles. */
export class Memory {
  private readonly seen = new Set<number>();

  constructor(private readonly sight: Sight) {}

  note(): void {
    this.seen.add(hashOf(this.sight));
  }

  isRepeat(step: Step): boolean {
    if (isDraw(step) || isHome(step.to) || step.from.role === 'waste') return false;
    shift(step);
    const hash = hashOf(this.sight);
    shiftBack(step);
    return this.seen.has(hash);
  }
}
