// An id in the state tells where a card was dealt, and follows it through every hand. So a seat gets
// ids of its own, which depend on nothing but the views that it has had.
import { renameCards, type Mention } from './mentions';

/**
 * A seat's ids. A card in sight is listed under its id in the state and under `up` with its place.
 * Any other is listed only under `down` with its place.
 */
type SeatIds = Readonly<Record<string, string>>;

/** A game's view for one seat, still with the state's ids, and what the seat calls its cards. */
export interface Sight<View> {
  view: View;
  ids: SeatIds;
  /** Each mention in the view, in order, with the seat's id for it. */
  named: { stateId: string; seatId: string }[];
}

const SEAT_IDS: RegExp = /\bseat-\d+-\d+\b/g;

/**
 * A card keeps its id while it stays in sight, or is turned over where it lies. A hidden card has
 * the id of its place, and a card that comes into sight gets a new one.
 */
export function nameCards<View>(view: View, before: SeatIds = {}, step: number): Sight<View> {
  const mentions: Mention[] = [];
  renameCards(view, (mention) => {
    mentions.push(mention);
    return mention.id;
  });
  const inSight = new Set(mentions.filter(({ kind }) => kind === 'face').map(({ id }) => id));
  const taken = new Set([...inSight].map((id) => before[id]));
  const ids: Record<string, string> = {};
  let count = 0;

  function claim(earlier: string | undefined): string {
    const id = earlier === undefined || taken.has(earlier) ? `seat-${step}-${++count}` : earlier;
    taken.add(id);
    return id;
  }

  function seatIdOf({ id, place, kind }: Mention): string {
    const down = `down${place}`;
    const up = `up${place}`;
    if (kind === 'back' || !inSight.has(id)) return (ids[down] = claim(before[down] ?? before[up]));
    const seatId = (ids[id] ??= before[id] ?? claim(kind === 'face' ? before[down] : undefined));
    if (kind === 'face') ids[up] = seatId;
    return seatId;
  }

  const named = mentions.map((mention) => ({ stateId: mention.id, seatId: seatIdOf(mention) }));
  return { view, ids, named };
}

/** The view as the seat is sent it. */
export function withSeatIds<View>({ view, named }: Sight<View>): View {
  let next = 0;
  return renameCards(view, () => named[next++]?.seatId ?? '');
}

/** The move with the state's id wherever it has one of the seat's. */
export function toStateIds<Move>(move: Move, { named }: Sight<unknown>): Move {
  const text = JSON.stringify(move) ?? '';
  const resolved = text.replace(SEAT_IDS, (id) => {
    const stateId = named.find(({ seatId }) => seatId === id)?.stateId ?? id;
    return JSON.stringify(stateId).slice(1, -1);
  });
  return resolved === text ? move : JSON.parse(resolved);
}
