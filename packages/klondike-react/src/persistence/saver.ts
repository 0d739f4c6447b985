import type { TableGame } from '#core/solitaire/tableGame';
import { andThen, attempt } from './andThen';
import { fieldOf } from './fieldOf';
import type { Run } from './jobQueue';
import { createPlayerData, type PlayerData } from './playerData';
import { PATIENCE_MS, adapterProblem, noAnswer } from './problems';
import type { SaveState, SaveTarget, Saved, Saver, SaverListener } from './types';

/** One slot of one player, from the `open` that names it until another does. */
interface Visit {
  target: SaveTarget;
  player: PlayerData;
  loadState?: 'loading' | 'load-failed';
  /** What the listener has, once it has loaded. */
  told?: Saved;
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

export function createSaver(game: TableGame, listener: SaverListener): Saver {
  const players = new Map<string, PlayerData>();
  let visit: Visit | undefined;
  let isOpen = false;
  let state: SaveState | undefined;
  let cancelLoad: (() => void) | undefined;

  /** Tells the listener of whatever it does not have yet. */
  function publish(): void {
    if (!visit) return;
    const { target, player, told } = visit;
    if (told) {
      const now = player.saved(target.slot);
      const news: Partial<Saved> = {};
      if (now.game && now.game.changedAt > (told.game?.changedAt ?? -1)) {
        player.guardGame(target.slot, (news.game = now.game));
      }
      if (differs(now.tallies, told.tallies)) news.tallies = now.tallies;
      if (differs(now.settings, told.settings)) news.settings = now.settings;
      Object.assign(told, news);
      if (Object.keys(news).length) listener.changed(news);
    }
    const next = visit.loadState ?? visit.player.connection.state();
    if (next !== state) listener.stateChanged((state = next));
  }

  function begin(loaded: Visit): void {
    const { player, target } = loaded;
    cancelLoad?.();
    const found = player.saved(target.slot).game;
    if (found) {
      player.guardGame(target.slot, found);
      player.recoverWin(found);
    }
    player.connection.startWriting();
    const saved = player.saved(target.slot);
    loaded.loadState = undefined;
    loaded.told = { ...saved };
    listener.loaded(saved);
    publish();
  }

  function playUnsaved(): void {
    if (!visit?.loadState) return;
    visit.player.connection.abandon();
    begin(visit);
  }

  function load(loading: Visit): void {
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
      // A browser that forbids its storage will not relent, so there is nothing to retry.
      if (!target.adapter || fieldOf(cause, 'name') === 'SecurityError') return playUnsaved();
      loading.loadState = 'load-failed';
      publish();
    };
    const read = (): unknown => {
      const answer = player.connection.read(player.values(target.slot), run);
      // An answer that comes after this still starts the game, unless the player has moved on.
      if (answer) watchdog = setTimeout(() => failed(noAnswer()), PATIENCE_MS);
      return answer;
    };
    loading.loadState = 'loading';
    attempt(
      () => andThen(player.connection.ready(), () => run.cancelled || read()),
      () => run.cancelled || begin(loading),
      failed,
    );
    publish();
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    cancelLoad?.();
    visit?.player.connection.close();
  }

  function aim(target: SaveTarget): Visit {
    const { storageKey, slot, adapter } = target;
    const old = visit?.target;
    const isSame = old?.storageKey === storageKey && old.slot === slot;
    // From one host's adapter to another there is nothing to do, for it may be new on each render.
    const isSameKind = old?.adapter === adapter || (old?.adapter && adapter);
    if (!isSame || !isSameKind) close();
    if (!visit || !isSame) {
      const player =
        players.get(storageKey) ??
        createPlayerData(game, storageKey, publish, (problem) => listener.problem(problem));
      players.set(storageKey, player);
      visit = { target, player, loadState: 'loading' };
    }
    visit.target = target;
    visit.player.connection.aim(target);
    return visit;
  }

  function open(target: SaveTarget): void {
    const opening = aim(target);
    if (isOpen) return;
    isOpen = true;
    const { player } = opening;
    const values = player.values(target.slot);
    player.connection.open(values);
    if (opening.loadState) return load(opening);
    for (const value of values) player.connection.recheck(value);
    publish();
  }

  return {
    aim,
    open,
    close,
    saveGame(record) {
      // Until the load has answered, a game can only be one from the slot before.
      if (!visit?.told) return;
      visit.told.game = record;
      visit.player.saveGame(visit.target.slot, record);
    },
    count(record, outcome) {
      visit?.player.count(record, outcome);
      publish();
    },
    saveSettings(settings) {
      if (visit?.told) visit.told.settings = { ...visit.told.settings, ...settings };
      visit?.player.saveSettings(settings);
    },
    retryLoad() {
      if (isOpen && visit?.loadState === 'load-failed') load(visit);
    },
    playUnsaved,
    flush: async () => visit?.player.connection.flush(),
    async reset(slots = []) {
      if (!visit) return;
      const { connection, erase } = visit.player;
      erase([visit.target.slot, ...slots]);
      publish();
      // Erasing needs no load, but a predecessor's last write must not land on top of it.
      await andThen(connection.ready(), () => {
        connection.startWriting();
        return connection.flush();
      });
    },
  };
}
