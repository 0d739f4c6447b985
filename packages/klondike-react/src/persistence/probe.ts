// Finds out whether a new adapter object reaches the storage that a replica has been using.
import { readData } from '#core/saves/format';
import { andThen, inTime, orElse, readItem, type Awaitable } from './adapterCalls';
import { areUnrelated } from './parts';
import type { Replica } from './replica';
import type { PersistenceAdapter } from './types';

/** `empty` is another storage, with no saves in it. `unused` is a replica that has nothing to compare. */
type Verdict = 'same' | 'other' | 'empty' | 'unused' | 'unknown';

/** A new adapter that fails this often in a row, while the old one answers, is not the same. */
const TRIES = 5;
const PAUSE_MS = 300;

/** The evidence is a key that the replica knows to be stored. It never throws. */
export function probe(
  replica: Replica,
  adapter: PersistenceAdapter,
  tries = 1,
): Awaitable<Verdict> {
  const old = replica.adapter();
  const known = replica.parts.find(({ text }) => text);
  if (!known || !old) {
    if (replica.state() === 'saved') return 'unused';
    return replica.flush().then(({ ok }) => (ok ? probe(replica, adapter) : 'unknown'));
  }
  const { key, text: before, stored } = known;

  function compare(text: string | null): Verdict {
    if (text === null) return 'empty';
    const { value } = readData(text);
    const isRelated = value.origins.length > 0 && !areUnrelated(value, stored);
    return text === before || isRelated ? 'same' : 'other';
  }

  const failed = async (): Promise<Verdict> => {
    await inTime(readItem(old, key));
    if (tries === TRIES) return 'other';
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return probe(replica, adapter, tries + 1);
  };

  return orElse(
    () => andThen(inTime(readItem(adapter, key)), compare),
    () => failed().catch(() => 'unknown' as const),
  );
}
