/**
 * Reads a frozen table of deals. Each character of `bits` covers six deal numbers from `first` up,
 * as its code minus 48, lowest bit first; a set bit is a deal in the table. Indexes wrap round.
 */
export function dealFromTable(first: number, bits: string, index: number): number {
  const deals: number[] = [];
  for (let offset = 0; offset < bits.length * 6; offset++) {
    const six = bits.charCodeAt(Math.floor(offset / 6)) - 48;
    if ((six >> (offset % 6)) & 1) deals.push(first + offset);
  }
  return deals.at(index % deals.length) ?? first;
}
