/** Where a numbered place lies among rows of these lengths, both counted from 1. */
export function rowAndPlace(number: number, rows: number[]): [row: number, place: number] {
  let place = number;
  let row = 1;
  for (const length of rows) {
    if (place <= length) break;
    place -= length;
    row++;
  }
  return [row, place];
}
