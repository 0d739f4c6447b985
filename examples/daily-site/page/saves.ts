import {
  createHttpAdapter,
  createKlondikeStore,
  createSyncedAdapter,
  type KlondikeOptions,
  type PersistenceAdapter,
  type SolitaireStore,
} from 'klondike-react';
import { RULES, TIME_ZONE } from '../shared/api';

export type DailyStore = SolitaireStore<KlondikeOptions>;

/** Fires `refused` when the server turns a save away because its user is no longer signed in. */
export const saveEvents: EventTarget = new EventTarget();

async function fetchSave(url: string, request: RequestInit): Promise<Response> {
  const response = await fetch(url, request);
  if ([401, 403].includes(response.status)) saveEvents.dispatchEvent(new Event('refused'));
  return response;
}

/** Saves on the device first, and sends when it can. One serves every user, since keys name theirs. */
const persistence: PersistenceAdapter = createSyncedAdapter(
  createHttpAdapter('/api/saves', { fetch: fetchSave }),
);

/** A guest's saves are in `localStorage` under `default`, until an account adopts them. */
export const createDailyStore = (date: string, userId?: string): DailyStore =>
  createKlondikeStore({
    ...RULES,
    deal: 'daily',
    daily: { date, timeZone: TIME_ZONE },
    ...(userId && { persistence, storageKey: userId, adoptFrom: 'default' }),
  });
