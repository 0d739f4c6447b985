/** Every list of deals starts from this number. */
export const FIRST_LISTED = 100_001;
const DEALS_PER_CHARACTER = 6;
/** The code of the character that stands for six deals that are all left out. */
const ZERO = 48;

/** Each character of a list covers six deal numbers, as its code minus 48, lowest bit first. */
export function unpackDeals(list: string): number[] {
  const deals: number[] = [];
  for (let offset = 0; offset < list.length * DEALS_PER_CHARACTER; offset++) {
    const bits = list.charCodeAt(Math.floor(offset / DEALS_PER_CHARACTER)) - ZERO;
    if ((bits >> (offset % DEALS_PER_CHARACTER)) & 1) deals.push(FIRST_LISTED + offset);
  }
  return deals;
}

/** The deal at `index` of a list, which wraps round. */
export function listedDeal(list: string, index: number): number {
  const deals = unpackDeals(list);
  return deals.at(index % deals.length) ?? FIRST_LISTED;
}

/** The list that `unpackDeals` reads, given whether each deal from the first is in it. */
export function packDeals(isListed: readonly boolean[]): string {
  let list = '';
  for (let offset = 0; offset < isListed.length; offset += DEALS_PER_CHARACTER) {
    const six = isListed.slice(offset, offset + DEALS_PER_CHARACTER);
    list += String.fromCharCode(six.reduce((code, listed, bit) => code + (+listed << bit), ZERO));
  }
  return list;
}
