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
  guest.load();
  if (guest.tooNew() || !hasProgress(guest.data())) return true;
  if (!account.isRead()) await inTime(account.load());
  // The guest may still be playing in another tab.
  for (let taken; taken !== guest.data(); guest.load()) {
    taken = guest.data();
    account.change((data) => withinLimits(withImported(data, guest.data()), Date.now()));
    if (!(await account.flush()).ok) return false;
  }
  const { ok } = await guest.erase();
  for (const { key } of [...guest.parts, ...account.parts]) announceWrite(key, account);
  return ok;
}

/**
 * Adopts every game's data, and tells whether none is left. It never rejects. The data of the
 * account's own game is merged before this returns, so that the table can open on it.
 */
export async function adopt(account: Replica, subject: Subject, from: string): Promise<boolean> {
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
