import { isChangedLater } from '#core/saves/record';
import type { SolitaireGame } from '#core/solitaire/game';
import {
  TIMEOUT_MS,
  adapterProblem,
  andThen,
  attempt,
  describe,
  timeoutError,
} from './adapterCalls';
import type { Run } from './jobQueue';
import { createPlayerData, type PlayerData } from './playerData';
import type { SaveState, SaveTarget, Saved, Saver, SaverListener } from './types';

/** One slot of one player, from the `open` that names it until another does. */
interface OpenSlot {
  target: SaveTarget;
  player: PlayerData;
  loadState?: 'loading' | 'load-failed';
  /** What the listener has, once it has loaded. */
  published?: Saved;
  /** The player gave up on the load, so what is stored is unknown. */
  isUnread?: boolean;
}

const differs = (a: unknown, b: unknown): boolean =>
  a !== b && JSON.stringify(a) !== JSON.stringify(b);

export function createSaver(game: SolitaireGame, listener: SaverListener): Saver {
  const players = new Map<string, PlayerData>();
  let current: OpenSlot | undefined;
  let isOpen = false;
  let state: SaveState | undefined;
  let cancelLoad: (() => void) | undefined;

  /** Tells the listener of whatever it does not have yet. */
  function publish(): void {
    if (!current) return;
    const { target, player, published } = current;
    if (published) {
      const now = player.saved(target);
      const news: Partial<Saved> = {};
      if (now.game && (!published.game || isChangedLater(now.game, published.game))) {
        player.guardGame(target.slot, (news.game = now.game));
      }
      for (const part of ['tallies', 'recent', 'daily', 'settings'] as const) {
        if (differs(now[part], published[part])) Object.assign(news, { [part]: now[part] });
      }
      if (now.others.some((other, at) => other !== published.others[at])) news.others = now.others;
      Object.assign(published, news);
      if (Object.keys(news).length) listener.changed(news);
    }
    const next = current.loadState ?? current.player.connection.state();
    if (next !== state) listener.stateChanged((state = next));
  }

  function finishLoading(loaded: OpenSlot): void {
    const { player, target } = loaded;
    cancelLoad?.();
    const found = player.saved(target).game;
    if (found) {
      player.guardGame(target.slot, found);
      player.recoverWin(found, target.timeZone);
    }
    player.connection.startWriting();
    const saved = player.saved(target);
    loaded.loadState = undefined;
    loaded.published = { ...saved };
    listener.loaded(saved);
    publish();
  }

  function playUnsaved(): void {
    if (!current?.loadState) return;
    current.isUnread = true;
    current.player.connection.stopSavingSlot();
    finishLoading(current);
  }

  function load(loading: OpenSlot): void {
    const { player, target } = loading;
    const run: Run = { cancelled: false };
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    cancelLoad?.();
    cancelLoad = () => {
      run.cancelled = true;
      clearTimeout(watchdog);
    };
    const failed = (cause: unknown): void => {
      clearTimeout(watchdog);
      if (run.cancelled || loading.loadState === 'load-failed') return;
      listener.problem(adapterProblem('load', cause));
      // A browser that forbids its storage will go on doing so, so there is nothing to retry.
      if (!target.adapter || describe(cause, 'name') === 'SecurityError') return playUnsaved();
      loading.loadState = 'load-failed';
      publish();
    };
    const read = (): unknown => {
      const answer = player.connection.read(player.values(target), run);
      // An answer that comes after this still starts the game, unless the player has moved on.
      if (answer) watchdog = setTimeout(() => failed(timeoutError()), TIMEOUT_MS);
      return answer;
    };
    loading.loadState = 'loading';
    attempt(
      () => andThen(player.connection.ready(), () => run.cancelled || read()),
      failed,
      () => run.cancelled || finishLoading(loading),
    );
    publish();
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    cancelLoad?.();
    current?.player.connection.close();
  }

  function setTarget(target: SaveTarget): OpenSlot {
    const { storageKey, slot, adapter } = target;
    const old = current?.target;
    const isSame = old?.storageKey === storageKey && old.slot === slot;
    // A host may pass a new adapter object on every render, so that alone reloads nothing.
    const isSameKind = old?.adapter === adapter || (old?.adapter && adapter);
    if (!isSame || !isSameKind) close();
    if (!current || !isSame) {
      const player =
        players.get(storageKey) ?? createPlayerData(game, storageKey, publish, listener.problem);
      players.set(storageKey, player);
      current = { target, player, loadState: 'loading' };
    }
    current.target = target;
    current.player.connection.setTarget(target);
    return current;
  }

  function open(target: SaveTarget): void {
    const previous = isOpen && current?.published && !current.isUnread ? current : undefined;
    const opening = setTarget(target);
    if (isOpen) return;
    isOpen = true;
    const { player } = opening;
    player.connection.open(player.values(target));
    // A slot that was being followed needs no load, so New game at a link deals at once.
    const followed = previous?.player === player ? player.values(previous.target) : [];
    const isKnown = player.values(target).every((value) => followed.includes(value));
    if (opening.loadState && !isKnown) return load(opening);
    player.connection.refresh();
    if (opening.loadState) finishLoading(opening);
    else publish();
  }

  return {
    setTarget,
    open,
    close,
    saveGame(record) {
      // Until the load has answered, a game can only be one from the slot before.
      if (!current?.published) return;
      current.published.game = record;
      current.player.saveGame(current.target.slot, record);
    },
    count(record, outcome) {
      current?.player.count(record, outcome, current.target.timeZone);
      publish();
    },
    resetBalance(variant) {
      current?.player.resetBalance(variant);
      publish();
    },
    saveSettings(settings) {
      if (current?.published)
        current.published.settings = { ...current.published.settings, ...settings };
      current?.player.saveSettings(settings);
    },
    refresh() {
      if (isOpen && current?.published) current.player.connection.refresh();
    },
    suspend() {
      void current?.player.connection.flush();
      current?.player.connection.backUp();
    },
    retryLoad() {
      if (isOpen && current?.loadState === 'load-failed') load(current);
    },
    playUnsaved,
    flush: async () => current?.player.connection.flush(),
    async reset(slots = []) {
      if (!current) return;
      const { connection, erase } = current.player;
      const eraseUnopened = erase([current.target.slot, ...slots]);
      publish();
      // Erasing needs no load, but a predecessor's last write must not land on top of it.
      await andThen(connection.ready(), () => {
        connection.startWriting();
        return Promise.all([eraseUnopened(), connection.flush()]);
      });
      await connection.flush();
    },
  };
}
