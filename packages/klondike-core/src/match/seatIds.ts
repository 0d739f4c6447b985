// An id in the state tells where a card was dealt, and follows it through every hand. So a seat gets
// ids of its own, which depend on nothing but the views that it has had.
import { HIDDEN_ID } from '../cards/visibility';
import { isStandIn, mayHoldId, renameCards, type Mention, type RawView } from './mentions';

/**
 * A seat's ids. A card in sight is listed under its id in the state and under `up` with its place.
 * Any other is listed under `down` with its place, and a reference to one under its `entryOf` too.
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

/** Knows a reference again in the next view, even as the entry of a log that has moved up. */
function entryOf({ id, place, holder = {} }: Mention): string {
  const labels = Object.values(holder).filter(
    (each) => typeof each === 'string' && !mayHoldId(each),
  );
  return [id, place.replace(/[/#]\d+/g, ''), ...labels].join();
}

/**
 * A card keeps its id while it stays in sight, or is turned over where it lies. A hidden card has
 * the id of its place, and a card that comes into sight gets a new one.
 */
export function nameCards<View>(
  { view, hidden }: RawView<View>,
  before: SeatIds = {},
  step: number,
): Sight<View> {
  const mentions: Mention[] = [];
  renameCards(view, (mention) => {
    mentions.push(mention);
    return mention.id;
  });
  const faces = mentions.filter(({ kind, id }) => kind === 'face' && !isStandIn(id));
  const inSight = new Set(faces.map(({ id }) => id));
  // An id that the view took from a back is that back's, wherever else it stands.
  const homes = new Map<string, string>();
  for (const { id, place, kind } of mentions) {
    if (isStandIn(id) && (kind === 'back' || !homes.has(id))) homes.set(id, place);
  }
  const taken = new Set([...inSight].map((id) => before[id]));
  const ids: Record<string, string> = {};
  let count = 0;

  function claim(earlier: string | undefined): string {
    const id = earlier === undefined || taken.has(earlier) ? `seat-${step}-${++count}` : earlier;
    taken.add(id);
    return id;
  }

  function seatIdOf(mention: Mention): string {
    const { id, kind } = mention;
    const place = homes.get(id) ?? mention.place;
    const down = `down${place}`;
    const up = `up${place}`;
    // A record of a passed card must not point the card out when it is played.
    const entry = kind === 'reference' && !isStandIn(id) ? entryOf(mention) : undefined;
    if (kind === 'back' || !inSight.has(id) || (entry && before[entry])) {
      const seatId = (ids[down] ??= claim(before[down] ?? before[up]));
      if (entry) ids[entry] = seatId;
      return seatId;
    }
    const seatId = (ids[id] ??= before[id] ?? claim(kind === 'face' ? before[down] : undefined));
    if (kind === 'face') ids[up] = seatId;
    return seatId;
  }

  const named = mentions.map((mention) => ({
    stateId: hidden.get(mention.id) ?? mention.id,
    seatId: seatIdOf(mention),
  }));
  return { view, ids, named };
}

/** The view as the seat is sent it. */
export function withSeatIds<View>({ view, named }: Sight<View>): View {
  let next = 0;
  return renameCards(view, () => named[next++]?.seatId ?? '');
}

/**
 * The move with the state's id wherever it has one of the seat's. There is none if it names a back
 * without a stand-in, whose card nobody can tell.
 */
export function toStateIds<Move>(move: Move, { named }: Sight<unknown>): Move | undefined {
  let isLost = false;
  const text = JSON.stringify(move) ?? '';
  const resolved = text.replace(SEAT_IDS, (id) => {
    const stateId = named.find(({ seatId }) => seatId === id)?.stateId ?? id;
    isLost ||= stateId === HIDDEN_ID;
    return JSON.stringify(stateId).slice(1, -1);
  });
  if (isLost) return undefined;
  return resolved === text ? move : JSON.parse(resolved);
}
