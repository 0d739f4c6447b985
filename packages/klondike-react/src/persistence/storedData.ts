// One player's data in one game, and what is known of the keys that it is stored under. Every read
// merges into the data and every write merges with what it finds, so their order never matters.
import { shallow } from 'zustand/vanilla/shallow';
import { readData, writeData } from '#core/saves/format';
import { NO_DATA, copyKey, gameKey, mergeData } from '#core/saves/merge';
import { OWN_SLOT, VERSION_1, currentOrigin, erasureOf, tidy } from '#core/saves/playerData';
import type { PlayerData, SaveError } from '#core/saves/types';
import { hasVersion1, isVersion1Name, version1Names, withVersion1 } from '#core/saves/version1';
import type { SolitaireGame } from '#core/solitaire/game';
import { andThen, attempt, hasMethod, mapAll, readItem, updateItem } from './adapterCalls';
import { dateAt } from './dates';
import type { Run } from './jobQueue';
import { keyListKey, keyOf, randomId, setAsideKey, splitKey } from './keys';
import { GAMES_PART, PARTS, areUnrelated, lacks } from './parts';
import type { Change, PersistenceAdapter, ReportProblem, SaveProblem } from './types';

/** Whose data it is. Only version 1's saves need the `rules`, and they can do without. */
export interface Subject {
  game: string;
  storageKey: string;
  rules?: SolitaireGame;
}

/** One key, and the part of the data that belongs under it. */
export interface Part {
  readonly key: string;
  pick(data: PlayerData): PlayerData;
  /** What was last found or stored there. It is `undefined` until the key has been read. */
  text?: string | null;
  stored: PlayerData;
  error?: SaveError;
  /** Reads and writes are numbered, so that a slow answer is not taken for the latest. */
  turn: number;
  /** Whatever is next found there is erased, since the erasure could not know of it. */
  isErasing?: boolean;
  /** The last answer of `isBehind`, with what it was worked out from. */
  checked?: { data: PlayerData; picked: PlayerData; stored: PlayerData; isBehind: boolean };
}

interface Host {
  adapter(): PersistenceAdapter | null;
  /** Whether the player is at a table that shows this data. */
  isInUse(): boolean;
  /** Whether a write is for something that the player has just done there. */
  isSavingMove(): boolean;
  problem: ReportProblem;
}

export interface StoredData {
  readonly parts: readonly Part[];
  data(): PlayerData;
  change(change: Change): void;
  /** The origin for new entries. */
  origin(): string;
  /** Says which slot is on the table. `keys` names further keys of version 1 to read. */
  setSlot(slot: string, keys?: readonly string[]): void;
  /** The keys that a full read covers. */
  keys(): string[];
  /** Whether it has been read, with or without all that version 1 saved for the slot. */
  isRead(withSlot?: boolean): boolean;
  /** Whether any key held anything. */
  isStored(): boolean;
  /** Whether any read has found anything. A storage that only takes writes never gives any back. */
  hasAnswered(): boolean;
  /** The parts that lack some of the data. */
  behind(): Part[];
  /** Set while a later release's data is in the way. */
  tooNew(): SaveProblem | undefined;
  /** These return a promise only if the adapter does. */
  read(key?: string): unknown;
  write(part: Part, run: Run): unknown;
  /** The keys that an erasure should remove, as far as they are known or can be guessed. */
  otherKeys(): string[];
  /** Erases the data, and whatever each key is found to hold until it is next written. */
  erase(): void;
  /** With an adapter that sends later, a write is not the end of an erasure, and this is. */
  endErasure(): void;
}

export function createStoredData({ game, storageKey, rules }: Subject, host: Host): StoredData {
  const keyFor = (name: string): string => keyOf(game, storageKey, name);
  const newPart = (key: string, pick: Part['pick']): Part => ({
    key,
    pick,
    stored: NO_DATA,
    turn: 0,
  });
  const parts = Object.entries(PARTS).map(([name, pick]) => newPart(keyFor(name), pick));
  const keyList = newPart(keyListKey(storageKey), ({ keys }) => ({ ...NO_DATA, keys }));
  let data = NO_DATA;
  let slot = OWN_SLOT;
  let oldNames = version1Names(game, slot);
  /** What was last found under version 1's names. */
  let oldTexts = new Map<string, string | null>();
  let turns = 0;
  let forgottenAt = 0;
  let hasAnswered = false;

  const set = (next: PlayerData): void => void (data = tidy(next, slot));
  const add = (more: Partial<PlayerData>): void => set(mergeData(data, more));
  const wantedOldNames = (): string[] => (data.erased.includes(VERSION_1) ? [] : oldNames);

  function origin(): string {
    if (!currentOrigin(data)) add({ origins: [randomId(6)] });
    return currentOrigin(data) ?? '';
  }

  function problemWith(key: string, text: string, error: SaveError): SaveProblem {
    const fate =
      error.code === 'save-damaged'
        ? `It will be kept as ${setAsideKey(key, text)}`
        : 'It is left as it is';
    return {
      code: error.code,
      message: `Cannot read ${key}: ${error.message}. ${fate}`,
      cause: error,
    };
  }

  function listKey(adapter: PersistenceAdapter, key: string): void {
    if (!hasMethod(adapter, 'listKeys')) add({ keys: [key] });
  }

  const setAside = (adapter: PersistenceAdapter, key: string, text: string): unknown =>
    andThen(adapter.setItem(setAsideKey(key, text), text), () =>
      listKey(adapter, setAsideKey(key, text)),
    );

  /** Takes in what was found under a key. It returns false if what was there has been wiped. */
  function learn(part: Part, text: string | null): boolean {
    hasAnswered ||= text !== null;
    if (text === part.text) return true;
    const { value, error } = text === null ? { value: NO_DATA, error: undefined } : readData(text);
    const adapter = host.adapter();
    // Without `update`, unrelated data may just be that of a device which began at the same moment.
    const isCertain = !host.isInUse() || (adapter && hasMethod(adapter, 'update'));
    const isWiped = part.text && (text === null || (isCertain && areUnrelated(value, part.stored)));
    if (isWiped && part !== keyList && !part.isErasing) return false;
    Object.assign(part, { text, stored: value, error: part.isErasing ? undefined : error });
    if (part.error) host.problem(problemWith(part.key, text ?? '', part.error));
    if (part.isErasing) {
      const isNew = (id: string): boolean => data.origins.includes(id) && !data.erased.includes(id);
      add({ erased: erasureOf(value).erased.filter((id) => !isNew(id)) });
    }
    add(value);
    return true;
  }

  /** Someone has wiped the storage, so nothing goes back into it but a move that is being made. */
  function forget(): void {
    const stored = new Set(parts.flatMap((part) => part.stored.games.map(copyKey)));
    const games = data.games.filter(
      (each) => host.isSavingMove() && each.started && !stored.has(copyKey(each)),
    );
    const results = data.results.filter((each) => games.map(gameKey).includes(gameKey(each)));
    data = { ...NO_DATA, games, results };
    for (const part of [...parts, keyList]) {
      Object.assign(part, { text: undefined, stored: NO_DATA, error: undefined });
    }
    oldTexts = new Map();
    forgottenAt = ++turns;
  }

  function learnVersion1(adapter: PersistenceAdapter, found: Map<string, string | null>): void {
    if (shallow(found, oldTexts)) return;
    oldTexts = found;
    const texts = new Map(
      [...found].flatMap(([name, text]) => (text === null ? [] : [[name, text] as const])),
    );
    const damaged: [string, SaveError][] = [];
    const source = { game, rules, now: Date.now(), dateAt };
    set(withVersion1(data, texts, source, (name, error) => damaged.push([name, error])));
    for (const [name, error] of damaged) {
      const [key, text] = [keyFor(name), texts.get(name) ?? ''];
      const tell = (harmless?: boolean): void =>
        host.problem(problemWith(key, text, error), harmless);
      // These keys are never rewritten, so it is the copy that shows that the player has been told.
      const tellOnce = (): unknown =>
        andThen(readItem(adapter, setAsideKey(key, text)), (copy) => {
          if (copy !== null) return;
          tell();
          return setAside(adapter, key, text);
        });
      if (error.code === 'save-too-new') tell(true);
      else attempt(tellOnce, () => {});
    }
  }

  function read(only?: string): unknown {
    const adapter = host.adapter();
    if (!adapter) return;
    const part = parts.find(({ key, text }) => key === only && text !== undefined);
    const [wanted, names] = part ? [[part], []] : [parts, wantedOldNames()];
    const turn = ++turns;
    const answers = mapAll([...wanted.map(({ key }) => key), ...names.map(keyFor)], (key) =>
      readItem(adapter, key),
    );
    return andThen(answers, (texts) => {
      if (turn < forgottenAt) return read();
      for (const [at, each] of wanted.entries()) {
        const text = texts[at] ?? null;
        if (turn < each.turn) add(readData(text ?? '').value);
        else if (learn(each, text)) each.turn = turn;
        else return (forget(), read());
      }
      if (part) return;
      learnVersion1(
        adapter,
        new Map(names.map((name, at) => [name, texts[wanted.length + at] ?? null])),
      );
    });
  }

  function write(part: Part, run: Run, isRepeat = false): unknown {
    const adapter = host.adapter();
    if (!adapter) return;
    const turn = ++turns;
    let finish = (): unknown => undefined;
    const merge = (old: string | null): string | undefined => {
      finish = () => undefined;
      if (run.cancelled || turn < forgottenAt) return;
      // A storage that only takes writes is not to be taken for wiped at every move.
      if (!hasAnswered && old === null && host.isSavingMove()) part.text = null;
      if (!learn(part, old)) {
        // An adapter may answer `update` from a cache, so a wipe is checked before play goes on.
        finish = () => {
          if (isRepeat) throw new Error(`update and getItem disagree about ${part.key}`);
          if (!host.isInUse()) return forget();
          return andThen(read(), () => isBehind(part) && write(part, run, true));
        };
        return;
      }
      if (old !== null && part.error?.code === 'save-damaged') {
        // `update` cannot wait for the copy, so leave the text, copy it, and then write again.
        finish = () =>
          andThen(setAside(adapter, part.key, old), () => {
            Object.assign(part, { stored: NO_DATA, error: undefined });
            return write(part, run);
          });
      }
      if (part.error) return;
      if (part !== keyList) origin();
      const stored = part.pick(data);
      const text = writeData(stored);
      const isErasing = part.isErasing && hasMethod(adapter, 'syncKeys');
      finish = () => Object.assign(part, { text, stored, isErasing, turn: ++turns });
      return text;
    };
    return andThen(
      updateItem(adapter, part.key, merge),
      () => run.cancelled || turn < forgottenAt || finish(),
    );
  }

  function isBehind(part: Part): boolean {
    const { stored, checked } = part;
    // It is asked several times in each move, and most moves change only one of the parts.
    if (checked?.stored !== stored || checked.data !== data) {
      const picked = part.pick(data);
      const isSame = checked?.stored === stored && shallow(checked.picked, picked);
      const isBehind = isSame ? checked.isBehind : lacks(stored, picked);
      part.checked = { data, picked, stored, isBehind };
    }
    return !!(part.checked?.isBehind || part.error);
  }

  return {
    parts,
    data: () => data,
    change(change) {
      const id = origin();
      set(change(data, id));
    },
    origin,
    setSlot(next, keys = []) {
      slot = next;
      const listed = keys
        .map(splitKey)
        .flatMap(({ game: of, name }) => (of === game && isVersion1Name(name) ? name : []));
      oldNames = [...new Set([...version1Names(game, slot), ...listed])];
    },
    keys: () => [...parts.map(({ key }) => key), ...wantedOldNames().map(keyFor)],
    isRead: (withSlot) =>
      !host.adapter() ||
      (parts.every(({ text }) => text !== undefined) &&
        (!withSlot || wantedOldNames().every((name) => oldTexts.has(name)))),
    isStored: () => parts.some(({ text }) => text) || [...oldTexts.values()].some(Boolean),
    hasAnswered: () => hasAnswered,
    behind() {
      const adapter = host.adapter();
      const behind = adapter ? parts.filter(isBehind) : [];
      if (adapter && behind.length && !hasVersion1(game)) listKey(adapter, keyFor(GAMES_PART));
      return adapter && isBehind(keyList) ? [...behind, keyList] : behind;
    },
    tooNew() {
      const { key = '', error } = parts.find((part) => part.error?.code === 'save-too-new') ?? {};
      return error && problemWith(key, '', error);
    },
    read,
    write,
    otherKeys() {
      const slots = data.games.flatMap((each) => (each.origin === VERSION_1 ? each.slot : []));
      const names = ['daily', ...slots].flatMap((each) => version1Names(game, each));
      return [...[...names, ...oldNames].map(keyFor), ...data.keys];
    },
    endErasure() {
      for (const part of parts) part.isErasing = false;
    },
    erase() {
      add(erasureOf(data));
      for (const part of parts) Object.assign(part, { isErasing: true, error: undefined });
    },
  };
}
