// Frozen: the daily deal reads this range, in which every deal can be won with four cells.
const FIRST = 1001;
const COUNT = 5000;

export const winnableDeal = (index: number): number => FIRST + (((index % COUNT) + COUNT) % COUNT);
