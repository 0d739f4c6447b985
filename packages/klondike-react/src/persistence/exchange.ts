// One round between the device's copy of a key and the remote's text.
import { readData } from '#core/saves/format';
import { hasMethod, readItem, removeItem, updateItem } from './adapterCalls';
import type { Copy } from './deviceCopies';
import { hash, setAsideKey } from './keys';
import { areUnrelated, mergeTexts } from './parts';
import type { PersistenceAdapter } from './types';

const hashOf = (text: string | null): string | null => text && hash(text);

/** Whether the key holds a part of a player's data, which merges. */
const isPart = (key: string): boolean => /:v2-\w+$/.test(key);

export const isTooNew = (key: string, text: string | null): boolean =>
  isPart(key) && readData(text ?? '').error?.code === 'save-too-new';

/** Whether what was sent has been deleted at the remote, perhaps with other data in its place. */
export const isWiped = (key: string, { text, base }: Copy, found: string | null): boolean =>
  !!base &&
  hashOf(found) !== base &&
  (found === null ||
    (isPart(key) && areUnrelated(readData(text ?? '').value, readData(found).value)));

/** What both sides should hold. */
function reconcile(
  remote: PersistenceAdapter,
  key: string,
  copy: Copy,
  found: string | null,
): string | null {
  const { text, base, isUnsent, isConfirmed } = copy;
  if (hashOf(found) === base) return text;
  // Without `update`, another device's write may have replaced ours, even its very first.
  const isAtomic = hasMethod(remote, 'update');
  if (found === null || ((isAtomic || isConfirmed) && isWiped(key, copy, found))) return found;
  if (!isUnsent && (isAtomic || text === null || !isPart(key) || readData(found).error))
    return found;
  if (text === null || !isPart(key)) return text;
  return isTooNew(key, found) ? found : mergeTexts(found, text);
}

/** Sends what the remote lacks, and returns the text that it then holds. */
export async function exchange(
  remote: PersistenceAdapter,
  key: string,
  copy: Copy,
): Promise<string | null> {
  if (!copy.isUnsent) {
    const found = await readItem(remote, key);
    if (reconcile(remote, key, copy, found) === found) return found;
  } else if (copy.text === null) {
    await removeItem(remote, key);
    return null;
  }
  let agreed: string | null = null;
  let damaged: string | undefined;
  const write = (setAside?: string): unknown =>
    updateItem(remote, key, (found) => {
      agreed = reconcile(remote, key, copy, found);
      const isUnread = found !== null && hashOf(found) !== copy.base && found !== setAside;
      damaged =
        isUnread && isPart(key) && agreed !== found && readData(found).error ? found : undefined;
      return damaged === undefined ? (agreed ?? undefined) : undefined;
    });
  await write();
  // `update` may have answered from a cache, which is no proof that the key has been deleted.
  if (agreed === null && (await readItem(remote, key)) !== null) await write();
  while (damaged !== undefined) {
    await remote.setItem(setAsideKey(key, damaged), damaged);
    await write(damaged);
  }
  return agreed;
}

/** The device's copy after an exchange, during which it may have gone on from `sent` to `now`. */
export function copyAfter(
  remote: PersistenceAdapter,
  key: string,
  [sent, now]: [sent: Copy, now: Copy],
  agreed: string | null,
): Copy {
  const laterText = (): string | null =>
    agreed === sent.text ? now.text : reconcile(remote, key, { ...now, isUnsent: true }, agreed);
  const text = now.text === sent.text ? agreed : laterText();
  const isConfirmed = !!sent.base || !sent.isUnsent;
  return { text, base: hashOf(agreed), isUnsent: text !== agreed, isConfirmed };
}
