import { isEmpty, type Pile, type Sight } from './sight';

/** Which of the 28 places of a pyramid or of the peaks lie over which. */
export class Overlaps {
  private readonly over: number[][];
  private readonly under: number[][];

  constructor(placesOver: (index: number) => number[]) {
    const places = Array.from({ length: 28 }, (_, index) => index);
    this.over = places.map(placesOver);
    this.under = places.map((index) => places.filter((other) => placesOver(other).includes(index)));
  }

  /** How many cards lie directly over the place. */
  countOver(place: Pile, { tableau }: Sight): number {
    let count = 0;
    for (const index of this.over[place.index] ?? []) {
      const other = tableau[index];
      if (other && !isEmpty(other)) count++;
    }
    return count;
  }

  isFree(place: Pile, sight: Sight): boolean {
    return !isEmpty(place) && this.countOver(place, sight) === 0;
  }

  /** The places that this one lies directly over. */
  placesUnder(place: Pile, { tableau }: Sight): Pile[] {
    const places: Pile[] = [];
    for (const index of (place.role === 'single' && this.under[place.index]) || []) {
      const other = tableau[index];
      if (other) places.push(other);
    }
    return places;
  }
}
