import { HIDDEN_ID, SHUFFLED_IDS, TRUE_ID } from '../cards/visibility';

/** One place in a game's view that holds the id of a card. */
export interface Mention {
  /** The card's id in the state. For a back from `publicView`, that needs `withTrueIds`. */
  id: string;
  /** The path to it, which holds no card's id. */
  place: string;
  /** The id stands beside the card's face, on its back, or alone, as in a list of legal cards. */
  kind: 'face' | 'back' | 'reference';
}

type Rename = (mention: Mention) => string;

const BACK_FIELDS: readonly string[] = ['id', 'owner', 'faceUp'];

/** A plain object, from this realm or another. */
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' &&
  value !== null &&
  Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;

/** A game may also make a back by hand, as `{ id: card.id }`. */
function kindOf(card: Record<string, unknown>): Mention['kind'] {
  if (card.id === HIDDEN_ID && card.faceUp === false) return 'back';
  if (card.faceUp || Object.keys(card).some((key) => !BACK_FIELDS.includes(key))) return 'face';
  return card.faceUp === false ? 'back' : 'reference';
}

/** A cheap test, since a replay reads every seat's view at every step. */
const mayHoldId = (text: string): boolean => text.includes('card-');

function inText(text: string, place: string, kind: Mention['kind'], rename: Rename): string {
  if (!mayHoldId(text)) return text;
  let count = 0;
  return text.replace(SHUFFLED_IDS, (id) => rename({ id, place: `${place}#${count++}`, kind }));
}

function inField(
  record: Record<string, unknown>,
  key: string,
  place: string,
  rename: Rename,
): unknown {
  const value = record[key];
  if (typeof value !== 'string') return inValue(value, place, rename);
  if (key !== 'id') {
    const isFace = mayHoldId(value) && ('suit' in record || 'rank' in record);
    return inText(value, place, isFace ? 'face' : 'reference', rename);
  }
  const kind = kindOf(record);
  if (kind !== 'back' || value !== HIDDEN_ID) return inText(value, place, kind, rename);
  return rename({ id: String(Reflect.get(record, TRUE_ID) ?? value), place: `${place}#0`, kind });
}

/** A record of cards by their ids. */
function inKeyed(record: Record<string, unknown>, place: string, rename: Rename): unknown {
  const entries = Object.entries(record).map(([key, value], index) => {
    const at = `${place}/${mayHoldId(key) ? index : key}`;
    const kind = isRecord(value) && kindOf(value) === 'back' ? 'back' : 'face';
    return [inText(key, `${at}:key`, kind, rename), inField(record, key, at, rename)];
  });
  return Object.fromEntries(entries);
}

function inRecord(record: Record<string, unknown>, place: string, rename: Rename): unknown {
  const keys = Object.keys(record);
  if (keys.some(mayHoldId)) return inKeyed(record, place, rename);
  let copy: Record<string, unknown> | undefined;
  for (const key of keys) {
    const value = inField(record, key, `${place}/${key}`, rename);
    if (!Object.is(value, record[key])) (copy ??= { ...record })[key] = value;
  }
  return copy ?? record;
}

function inValue(value: unknown, place: string, rename: Rename): unknown {
  if (typeof value === 'string') return inText(value, place, 'reference', rename);
  if (Array.isArray(value)) return value.map((item, at) => inValue(item, `${place}/${at}`, rename));
  return isRecord(value) ? inRecord(value, place, rename) : value;
}

/** The view with a new id wherever it holds a hidden card, or an id that a shuffle gave out. */
export function renameCards<View>(view: View, rename: Rename): View;
export function renameCards(view: unknown, rename: Rename): unknown {
  return inValue(view, '', rename);
}

/** A copy of a state whose cards can be told apart in a view even after `publicView` hid them. */
export function withTrueIds<State>(state: State): State;
export function withTrueIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withTrueIds);
  if (!isRecord(value)) return value;
  const copy: Record<string | symbol, unknown> = { ...value };
  for (const key of Object.keys(value)) copy[key] = withTrueIds(value[key]);
  if (typeof value.id === 'string') copy[TRUE_ID] = value.id;
  return copy;
}
