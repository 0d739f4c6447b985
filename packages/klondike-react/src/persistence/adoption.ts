// Moves a guest's data into the account that they have signed in to.
import { hasProgress, withImported } from '#core/saves/playerData';
import { withinLimits } from '#core/saves/statistics';
import { andThen, inTime } from './adapterCalls';
import { defaultAdapter } from './localStorageAdapter';
import { announceWrite } from './peers';
import { createReplica, type Replica } from './replica';
import type { Subject } from './storedData';
import { gamesIn, storedKeys } from './storedKeys';

/** The guest's copy is erased only once the account's is saved. */
async function transfer(guest: Replica, account: Replica): Promise<boolean> {
  // An adapter of the host's may lead to the guest's own storage.
  const isItself = (): boolean =>
    guest.storageKey === account.storageKey &&
    guest.data().origins.some((origin) => account.data().origins.includes(origin));
  guest.load();
  if (guest.tooNew() || !hasProgress(guest.data()) || isItself()) return true;
  if (!account.isRead()) await inTime(account.load());
  // The guest may still be playing in another tab.
  for (let taken; taken !== guest.data(); guest.load()) {
    taken = guest.data();
    account.change((data) => withinLimits(withImported(data, guest.data()), Date.now()));
    if (!(await account.flush()).ok) return false;
  }
  if (isItself()) return true;
  // What could not be read has not been adopted, so it is set aside first and then left alone.
  if (guest.parts.some(({ error }) => error) && !(await guest.flush()).ok) return false;
  const { ok } = await guest.erase(true);
  for (const { key } of [...guest.parts, ...account.parts]) announceWrite(key, account);
  return ok;
}

async function adoptNow(account: Replica, subject: Subject, from: string): Promise<boolean> {
  const transferAll = (keys: string[]): Promise<boolean[]> =>
    Promise.all(
      gamesIn(keys).map((game) => {
        const own = game === subject.game ? subject : { game, storageKey: subject.storageKey };
        const guest = createReplica({ ...own, storageKey: from }, defaultAdapter);
        guest.setSlot('daily', keys);
        return transfer(guest, own === subject ? account : createReplica(own, account.adapter()));
      }),
    );
  try {
    return (await andThen(storedKeys(defaultAdapter, from), transferAll)).every(Boolean);
  } catch {
    // The guest's data stays where it is, and is tried again after the next save.
    return false;
  }
}

/** The adoption that is under way on this page. The next waits, so that only one account gains. */
let underWay: Promise<boolean> | undefined;

/**
 * Adopts every game's data, and tells whether none is left. It never rejects. Unless another is
 * under way, the account's own game is merged before this returns, so that the table can open on it.
 */
export function adopt(account: Replica, subject: Subject, from: string): Promise<boolean> {
  const start = (): Promise<boolean> => adoptNow(account, subject, from);
  const adoption = (underWay?.then(start) ?? start()).finally(() => {
    if (underWay === adoption) underWay = undefined;
  });
  return (underWay = adoption);
}
