import { createStore } from 'zustand/vanilla';
import { badArgument, ok } from '#core/result';
import type { Position } from '#core/solitaire/types';
import { isActionId, runAction } from './actions';
import { restart } from './dealing';
import { createEngine, type Engine } from './engine';
import { finish, play, redo, undo } from './play';
import { followOptions, newGame, reset, saveTime } from './saving';
import type { Kit, SessionOptions } from './session';
import { setSettings } from './settings';
import { shallow } from './shallow';
import type { SolitaireState, SolitaireStore } from './types';
import type { View } from './view';

/** Keeps the engine off the public store, where hosts would come to depend on it. */
const engines: WeakMap<object, Engine> = /* @__PURE__ */ new WeakMap();

export function engineOf(store: object, kit: Kit): Engine {
  const engine = engines.get(store);
  if (engine?.session.kit === kit) return engine;
  throw new TypeError(`store must come from this game's own create function (${kit.game.name})`);
}

/** The store that a host holds: the public part of each view, and the calls. */
export function createPublicStore<Options>(
  kit: Kit<Options>,
  options: SessionOptions,
): SolitaireStore<Options> {
  const engine = createEngine(kit, options);
  const { session, views } = engine;
  const { act } = session;
  const { game } = kit;
  const isOurs = (position: Position): position is Position<Options> => position.game === game.name;
  const ours = (position: Position): Position<Options> =>
    isOurs(position) ? position : badArgument('position.game', position.game, game.name);

  /** Before the first mount, the saver has yet to learn whose data a call is about. */
  const actOnSaves = <T>(change: () => T): T =>
    act(() => {
      if (!session.opened) followOptions(session);
      return change();
    });

  const calls: Omit<SolitaireState<Options>, keyof ReturnType<typeof read>> = {
    play(move) {
      const result = act(() => play(session, move));
      return result.ok ? ok(ours(result.value)) : result;
    },
    undo: () => act(() => undo(session)),
    redo: () => act(() => redo(session)),
    newGame: ({ deal } = {}) => actOnSaves(() => newGame(session, deal)),
    restart: () => act(() => restart(session)),
    finish: () => act(() => finish(session)),
    run(id) {
      if (!isActionId(id)) badArgument('action', id, 'the id of an action');
      act(() => runAction(session, id));
    },
    setSettings: (settings) => actOnSaves(() => setSettings(session, settings)),
    flush() {
      act(() => saveTime(session));
      return session.saver.flush();
    },
    reset: () => actOnSaves(() => reset(session)),
  };

  type Reading = 'phase' | 'position' | 'deal' | 'moveCount' | 'timeMs' | 'stats' | 'settings';
  function read(
    view: View,
    old?: SolitaireState<Options>,
  ): Pick<SolitaireState<Options>, Reading | 'isDaily' | 'status' | 'saveState' | 'actions'> {
    const settings = { ...view.settings, ...game.optionsFor(view.nextVariant) };
    return {
      phase: view.phase,
      position: ours(view.position),
      deal: view.record.deal,
      isDaily: !!view.pin.isDaily,
      moveCount: view.record.moveCount,
      timeMs: view.shownTimeMs,
      stats: view.stats,
      settings: old && shallow(old.settings, settings) ? old.settings : settings,
      status: view.status,
      saveState: view.saveState,
      actions: view.actions,
    };
  }

  const { getState, getInitialState, subscribe, setState } = createStore<SolitaireState<Options>>(
    () => ({ ...read(views.getState()), ...calls }),
  );
  views.subscribe(() => {
    const state = { ...read(views.getState(), getState()), ...calls };
    if (!shallow(state, getState())) setState(state);
  });
  const store = { getState, getInitialState, subscribe };
  engines.set(store, engine);
  return store;
}

/** With nothing to load, a host's store can be played before any table is mounted. */
export function createHostStore<Options>(
  kit: Kit<Options>,
  options: SessionOptions,
): SolitaireStore<Options> {
  const store = createPublicStore(kit, options);
  const { session } = engineOf(store, kit);
  if (options.persistence === null) session.act(() => followOptions(session));
  return store;
}
