// Finds out whether a new adapter object reaches the storage that a replica has been using.
import { readData } from '#core/saves/format';
import { andThen, inTime, orElse, readItem, type Awaitable } from './adapterCalls';
import { keyOf } from './keys';
import { GAMES_PART, areUnrelated } from './parts';
import type { Replica } from './replica';
import type { PersistenceAdapter } from './types';

/**
 * `empty` is another storage, with no saves in it. `unused` means that the replica has stored
 * nothing, so that the new adapter can be used whichever storage it reaches.
 */
type Verdict = 'same' | 'other' | 'empty' | 'unused' | 'unknown';

/** Two adapters differ if one fails this often in a row while the other answers. */
const TRIES = 5;
const PAUSE_MS = 300;

/** The evidence is a key that the replica knows to be stored. It never throws. */
export function probe(
  replica: Replica,
  adapter: PersistenceAdapter,
  tries = 1,
): Awaitable<Verdict> {
  const old = replica.adapter() ?? adapter;
  const known = replica.parts.find(({ text }) => text);
  const key = known?.key ?? keyOf(replica.game, replica.storageKey, GAMES_PART);
  const unknown = (): Verdict => 'unknown';

  /** One of the two has failed. That says something only if `working` answers. */
  async function tryAgain(working: PersistenceAdapter): Promise<Verdict> {
    await inTime(readItem(working, key));
    if (tries >= TRIES) return 'other';
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return probe(replica, adapter, tries + 1);
  }

  /** Reads or writes through the old adapter, to have something to compare. */
  async function findEvidence(): Promise<Verdict> {
    await replica.flush();
    if (!replica.isRead()) return tryAgain(adapter);
    if (replica.parts.some(({ text }) => text)) return probe(replica, adapter, tries);
    // The old storage is empty and takes no writes, as when a token has expired.
    return (await inTime(readItem(adapter, key))) === null ? 'unused' : 'other';
  }

  if (!known) return replica.state() === 'saved' ? 'unused' : findEvidence().catch(unknown);
  const { text: before, stored } = known;

  function compare(text: string | null): Awaitable<Verdict> {
    if (text === null) {
      // Two adapters that only take writes cannot be told apart.
      const oldText = replica.hasAnswered() ? before : inTime(readItem(old, key));
      return andThen(oldText, (found) => (found ? 'empty' : 'same'));
    }
    const { value } = readData(text);
    const isRelated = value.origins.length > 0 && !areUnrelated(value, stored);
    return text === before || isRelated ? 'same' : 'other';
  }

  return orElse(
    () => andThen(inTime(readItem(adapter, key)), compare),
    () => tryAgain(old).catch(unknown),
  );
}
