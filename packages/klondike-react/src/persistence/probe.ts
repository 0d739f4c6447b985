// Finds out whether a new adapter object reaches the storage that a replica has been using.
import { readData } from '#core/saves/format';
import { hasProgress } from '#core/saves/playerData';
import { andThen, inTime, orElse, readItem, type Awaitable } from './adapterCalls';
import { retryDelay } from './jobQueue';
import { areUnrelated } from './parts';
import type { Replica } from './replica';
import type { PersistenceAdapter } from './types';

/** `blank` means that there was nothing to compare, and that the replica has nothing to lose. */
export type Verdict = 'same' | 'other' | 'blank' | 'unknown';

/** The evidence is a key that the replica knows to be stored. It never throws. */
export function probe(
  replica: Replica,
  adapter: PersistenceAdapter,
  isRetry = false,
): Awaitable<Verdict> {
  const isBlank = (): boolean => !hasProgress(replica.data());
  const known = replica.parts.find(({ text }) => text);
  if (!known) {
    if (isBlank()) return 'blank';
    return isRetry ? 'unknown' : replica.flush().then(() => probe(replica, adapter, true));
  }
  const { key, text: before, stored } = known;

  function compare(text: string | null): Verdict {
    if (text === null) return isBlank() ? 'blank' : 'other';
    const { value } = readData(text);
    const isRelated = value.origins.length > 0 && !areUnrelated(value, stored);
    return text === before || isRelated ? 'same' : 'other';
  }

  /** One failure may be chance. After two, an old adapter that still answers shows a difference. */
  async function failed(): Promise<Verdict> {
    const old = replica.adapter();
    if (isRetry && old) {
      const answers = (): Awaitable<Verdict> => andThen(inTime(readItem(old, key)), () => 'other');
      return orElse(answers, () => 'unknown');
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(0)));
    return probe(replica, adapter, true);
  }

  return orElse(() => andThen(inTime(readItem(adapter, key)), compare), failed);
}
