import type { Place, Plan } from '../solitaire/tableGame';

export type Hand = 'right' | 'left';

/** A plan's places in reading order, mirrored for the left hand. Columns keep their numbering. */
export function arrange({ places, across }: Plan, hand: Hand): Place[] {
  const columns = places.filter((place) => place.role === 'column');
  const { x: firstX = 0, y: columnsY = 0 } = { ...columns[0] };
  const shift = hand === 'left' ? across - columns.length - 2 * firstX : 0;
  const band = ({ role, x, y }: Place): number => {
    if (role === 'column') return 1;
    return y < columnsY || x < firstX + shift ? 0 : 2;
  };
  return places
    .map((place) => {
      if (hand === 'right') return place;
      return { ...place, x: place.role === 'column' ? place.x + shift : across - 1 - place.x };
    })
    .sort((a, b) => band(a) - band(b) || a.y - b.y || a.x - b.x);
}
