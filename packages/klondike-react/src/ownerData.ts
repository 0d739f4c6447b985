// Backing up, restoring and erasing all that one player has saved, in every game. It is an entry point
// of its own, since it needs the rules of the first release's two games to read their saves.
import { convergence } from '#core/games/convergence/convergence';
import { klondike } from '#core/games/klondike/klondike';
import { badArgument } from '#core/result';
import { mergeData } from '#core/saves/merge';
import { hasProgress, tidy, withImported } from '#core/saves/playerData';
import { withinLimits } from '#core/saves/statistics';
import type { PlayerData } from '#core/saves/types';
import {
  adapterProblem,
  hasMethod,
  inTime,
  readItem,
  removeItem,
} from './persistence/adapterCalls';
import { readBackup, writeBackup } from './persistence/backupFile';
import { DEFAULT_STORAGE_KEY, keyListKey, splitKey } from './persistence/keys';
import { defaultAdapter } from './persistence/localStorageAdapter';
import { announceWrite, peers, peersOf, restoring } from './persistence/peers';
import { createReplica, type Replica } from './persistence/replica';
import { gamesIn, storedKeys } from './persistence/storedKeys';
import type { DataOwner, PersistenceAdapter, SaveProblem, SaveResult } from './persistence/types';

interface Owner {
  adapter: PersistenceAdapter;
  storageKey: string;
}

function readOwner(owner: DataOwner): Owner {
  const { persistence = defaultAdapter } = owner;
  const storageKey = owner.storageKey ?? DEFAULT_STORAGE_KEY;
  // An id or an adapter that is passed by itself would otherwise stand for the guest.
  if (typeof owner !== 'object' || 'getItem' in owner) {
    badArgument('owner', owner, 'an object such as { persistence, storageKey }');
  }
  if (typeof storageKey !== 'string') badArgument('storageKey', storageKey, 'a string');
  return { adapter: persistence ?? badArgument('persistence', null, 'an adapter'), storageKey };
}

function reject({ code, message, cause }: SaveProblem): never {
  throw Object.assign(new Error(message, { cause }), { code });
}

const orReject = (result: SaveResult): void => (result.ok ? undefined : reject(result.error));

async function attemptTo<T>(verb: 'load' | 'save', work: () => T | PromiseLike<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    return reject(adapterProblem(verb, cause));
  }
}

/** An adapter that sends later answers from the device when it must, and so may not have it all. */
const inStep = ({ adapter, storageKey }: Owner, replicas: Replica[]): unknown =>
  hasMethod(adapter, 'syncKeys') &&
  inTime(adapter.syncKeys([keyListKey(storageKey), ...replicas.flatMap((each) => each.keys())]));

/** Reads these games, or else all that have saves. */
async function loadGames(owner: Owner, games?: string[]): Promise<[Replica[], keys: string[]]> {
  const { adapter, storageKey } = owner;
  // A table with an inline adapter may have the same storage, so it is flushed too.
  const tables = [...peers].filter((peer) => peer.storageKey === storageKey && peer.isOpen());
  await Promise.all([...tables, ...peersOf(adapter, storageKey)].map((peer) => peer.flush()));
  return attemptTo('load', async () => {
    await inStep(owner, []);
    const keys = await storedKeys(adapter, storageKey);
    const open = peersOf(adapter, storageKey).map(({ game }) => game);
    const replicas = (games ?? [...new Set([...gamesIn(keys), ...open])]).map((game) => {
      const rules = [klondike, convergence].find(({ name }) => name === game);
      const replica = createReplica({ game, storageKey, rules }, adapter);
      replica.setSlot('daily', keys);
      return replica;
    });
    await inStep(owner, replicas);
    await inTime(Promise.all(replicas.map(async (replica) => replica.load())));
    return [replicas, keys];
  });
}

function rejectIfTooNew(replicas: Replica[]): void {
  for (const problem of replicas.map((replica) => replica.tooNew())) if (problem) reject(problem);
}

const announce = (replicas: Replica[]): void =>
  replicas.forEach(({ parts }) => parts.forEach(({ key }) => announceWrite(key)));

/**
 * Gives a player's games, results and settings, for every game, as the text of a JSON file.
 * It rejects if the storage cannot be read.
 * @example const text = await exportData({ persistence, storageKey: user.id });
 */
export async function exportData(owner: DataOwner = {}): Promise<string> {
  const { adapter, storageKey } = readOwner(owner);
  const [replicas] = await loadGames({ adapter, storageKey });
  rejectIfTooNew(replicas);
  const backup = new Map<string, PlayerData>();
  for (const { game, data } of replicas) {
    // A table whose storage is full has the only copy of its last moves.
    const tables = peersOf(adapter, storageKey).filter((peer) => peer.game === game);
    const all = tidy(tables.reduce((merged, peer) => mergeData(merged, peer.data()), data()));
    if (hasProgress(all)) backup.set(game, all);
  }
  return writeBackup(backup);
}

/**
 * Merges a backup into a player's data. It rejects with the cause, and then changes nothing.
 * @example await importData(await file.text(), { persistence, storageKey: user.id });
 */
export async function importData(text: string, owner: DataOwner = {}): Promise<void> {
  const backup = readBackup(text);
  const { adapter, storageKey } = readOwner(owner);
  const [replicas] = await loadGames({ adapter, storageKey }, [...backup.keys()]);
  rejectIfTooNew(replicas);
  const before = replicas.flatMap(({ parts }) => parts.map((part) => ({ part, text: part.text })));
  restoring.add(storageKey);
  try {
    for (const replica of replicas) {
      const imported = backup.get(replica.game);
      replica.change((data) => withinLimits(withImported(data, imported ?? data), Date.now()));
      orReject(await replica.flush());
    }
  } catch (error) {
    // What did fit is taken out again, unless someone else has written over it since.
    await Promise.allSettled(
      before.map(async ({ part, text: old }) => {
        if (old === part.text || (await inTime(readItem(adapter, part.key))) !== part.text) return;
        await inTime(old ? adapter.setItem(part.key, old) : removeItem(adapter, part.key));
      }),
    );
    throw error;
  } finally {
    restoring.delete(storageKey);
    announce(replicas);
  }
}

/**
 * Erases a player's games, results and settings, for every game. Open tables deal afresh, in other
 * tabs and on other devices too. It rejects if anything may remain.
 * @example await eraseData({ persistence, storageKey: user.id });
 */
export async function eraseData(owner: DataOwner = {}): Promise<void> {
  const { adapter, storageKey } = readOwner(owner);
  // A table may hold moves that no storage has seen, and that no marker would therefore name.
  await Promise.all(peersOf(adapter, storageKey).map((peer) => peer.erase()));
  const [replicas, keys] = await loadGames({ adapter, storageKey });
  const listed = keys.map((key) => splitKey(key).game);
  const stored = replicas.filter((each) => each.isStored() || listed.includes(each.game));
  const results = await Promise.all(stored.map((replica) => replica.erase()));
  announce(stored);
  results.forEach(orReject);
}
