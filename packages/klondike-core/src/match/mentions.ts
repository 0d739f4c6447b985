import { HIDDEN_ID, KIT_IDS, STAND_IN } from '../cards/visibility';

type Fields = Record<string, unknown>;

/** One place in a game's view that holds the id of a card. */
export interface Mention {
  /** The card's id in the state, or the stand-in that `publicView` gave it. */
  id: string;
  /** The path to it, which holds no card's id. */
  place: string;
  /** The id stands beside the card's face, on its back, or alone, as in a list of legal cards. */
  kind: 'face' | 'back' | 'reference';
  /** The nearest object around it, unless that is the whole view. */
  holder?: Fields;
}

type Rename = (mention: Mention) => string;

/** A plain object, from this realm or another. */
const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' &&
  value !== null &&
  Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;

/** Whatever does not plainly show a face counts as hidden, such as a back that a game made by hand. */
function kindOf({ faceUp, suit, rank, value }: Fields): Mention['kind'] {
  if (faceUp || (suit ?? rank ?? value ?? null) !== null) return 'face';
  return faceUp === false ? 'back' : 'reference';
}

/** A cheap test, since a replay reads every seat's view at every step. */
export const mayHoldId = (text: string): boolean => text.includes('card-');

export const isStandIn = (id: string): boolean => id.startsWith('card-hidden-');

const isBarren = (value: unknown): boolean =>
  typeof value === 'string' ? !mayHoldId(value) && value !== HIDDEN_ID : typeof value !== 'object';

function inText(text: string, { place, ...rest }: Omit<Mention, 'id'>, rename: Rename): string {
  let count = 0;
  return text.replace(KIT_IDS, (id) => rename({ id, place: `${place}#${count++}`, ...rest }));
}

function inField(record: Fields, key: string, parent: string, rename: Rename): unknown {
  const value = record[key];
  if (isBarren(value)) return value;
  const place = `${parent}/${key}`;
  const holder = parent ? record : undefined;
  if (typeof value !== 'string') return inValue(value, place, rename, holder);
  const kind = key === 'id' || !('id' in record) ? kindOf(record) : 'reference';
  // A back has no stand-in if it was made outside `view`, or from a card's fields one by one.
  if (key === 'id' && value === HIDDEN_ID && kind === 'back') {
    return rename({ id: value, place: `${place}#0`, kind });
  }
  return inText(value, { place, kind, holder }, rename);
}

/** The entry of a record whose key holds a card's id. A card that is listed by its id stays so. */
function inKeyed(key: string, value: unknown, place: string, rename: Rename): [string, unknown] {
  const renamed = inValue(value, place, rename);
  const kind = isRecord(value) ? kindOf(value) : 'reference';
  const isItsCard = isRecord(value) && (value.id === key || isStandIn(String(value.id)));
  if (isItsCard && isRecord(renamed) && typeof renamed.id === 'string')
    return [renamed.id, renamed];
  return [inText(key, { place: `${place}:key`, kind }, rename), renamed];
}

function inRecord(marked: Fields, place: string, rename: Rename): unknown {
  const record = STAND_IN in marked ? Object.fromEntries(Object.entries(marked)) : marked;
  const keys = Object.keys(record);
  if (keys.some(mayHoldId)) {
    const entries = keys.map((key, at) =>
      key.search(KIT_IDS) < 0
        ? [key, inField(record, key, place, rename)]
        : inKeyed(key, record[key], `${place}/${at}`, rename),
    );
    return Object.fromEntries(entries);
  }
  let copy: Fields | undefined;
  for (const key of keys) {
    const value = inField(record, key, place, rename);
    if (!Object.is(value, record[key])) (copy ??= { ...record })[key] = value;
  }
  return copy ?? record;
}

function inValue(value: unknown, place: string, rename: Rename, holder?: Fields): unknown {
  if (typeof value === 'string') return inText(value, { place, kind: 'reference', holder }, rename);
  if (!Array.isArray(value)) return isRecord(value) ? inRecord(value, place, rename) : value;
  return value.map((item, at) =>
    isBarren(item) ? item : inValue(item, `${place}/${at}`, rename, holder),
  );
}

/** The view with a new id wherever it holds a hidden card, or an id that a shuffle gave out. */
export function renameCards<View>(view: View, rename: Rename): View;
export function renameCards(view: unknown, rename: Rename): unknown {
  return inValue(view, '', rename);
}

/** A view with the state's ids, except that each back has a stand-in, whose true id is in `hidden`. */
export interface RawView<View> {
  view: View;
  hidden: ReadonlyMap<string, string>;
}

/**
 * Makes a view from a copy of the state whose cards hand `publicView` a meaningless id for each back.
 * So the match can tell which card a move names, however the view has copied the back.
 */
export function withStandIns<State, View>(
  state: State,
  show: (state: State) => View,
): RawView<View> {
  const hidden = new Map<string, string>();
  function standIn(id: string): string {
    const next = `card-hidden-${hidden.size}`;
    hidden.set(next, id);
    return next;
  }
  function mark<Value>(value: Value): Value;
  function mark(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(mark);
    if (!isRecord(value)) return value;
    const copy: Record<string | symbol, unknown> = { ...value };
    for (const key of Object.keys(value)) copy[key] = mark(value[key]);
    if (typeof value.id === 'string') copy[STAND_IN] = standIn;
    return copy;
  }
  return { view: show(mark(state)), hidden };
}
