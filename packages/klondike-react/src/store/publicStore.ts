import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { badArgument, ok } from '#core/result';
import { movesFromDeal } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { MOST_MOVES } from '#core/solitaire/buildSolitaire';
import { findChoice } from '#core/solitaire/options';
import type { Move, Position } from '#core/solitaire/types';
import type { Settings } from '../shared/settings';
import { actionIds, parseDeal } from '../values/parsers';
import { createReader, parseRecord, type Reader } from '../values/reader';
import { choicesOf, readChoices } from '../values/settingChoices';
import { isActionId, runAction } from './actions';
import { createTable, type Table } from './createTable';
import { restart } from './dealing';
import type { Options as TableOptions } from './environmentSlice';
import type { GameModule } from './gameModule';
import { finish, play, redo, undo } from './play';
import { resetBalance } from './saveGame';
import { followOptions, newGame, openGame, reset } from './saving';
import { nextOptionsOf, setSettings } from './settings';
import type { GameSource, SolitaireCalls, SolitaireState, SolitaireStore } from './types';
import { giveUpGame, resumeGame } from './unfinishedGames';
import type { TableView } from './view';

/** Keeps the table off the public store, where hosts would come to depend on it. */
const tables: WeakMap<object, Table> = /* @__PURE__ */ new WeakMap();

export const isStoreOf = (given: object | undefined, { game }: Pick<GameModule, 'game'>): boolean =>
  !!given && tables.get(given)?.views.getState().game === game;

/** The table behind a public store, which must be of this game. */
function wholeTableOf(publicStore: object, module: Pick<GameModule, 'game'>): Table {
  const table = isStoreOf(publicStore, module) && tables.get(publicStore);
  return table || badArgument('store', publicStore, module.game.name);
}

/** The same for components, which get no slice to write to: only the view and the commands. */
export const tableOf: (...args: Parameters<typeof wholeTableOf>) => Omit<Table, 'store'> =
  wholeTableOf;

/** Lists a game's moves at each change, without reading a long game's oldest ones again. */
function createMoveList(): (record: GameRecord) => readonly Move[] | null {
  let last: GameRecord | undefined;
  let moves: readonly Move[] | null = null;
  return (record) => {
    const { history, start, moveCount } = record;
    if (history === last?.history) return moves;
    const older = moveCount - history.at;
    const known = start === last?.start && moveCount <= MOST_MOVES ? moves : null;
    const recent = history.steps.slice(0, history.at).map(({ move }) => move);
    moves =
      known && older <= known.length
        ? [...known.slice(0, older), ...recent]
        : movesFromDeal(record);
    last = record;
    return moves;
  };
}

/** Keeps a field of the public state the same object for as long as the view's own is. */
function memoizeLast<From, To>(convert: (from: From) => To): (from: From) => To {
  let last: [From, To] | undefined;
  return (from) => (last = last?.[0] === from ? last : [from, convert(from)])[1];
}

/** The store that a host holds: the public part of each view, and the calls. */
export function createPublicStore<Options>(
  module: GameModule<Options>,
  options: TableOptions,
): SolitaireStore<Options> {
  const table = createTable(module, options);
  const { store, views } = table;
  const { batch } = store;
  const { game } = module;
  const movesOf = createMoveList();
  const isOurs = (position: Position): position is Position<Options> => position.game === game.name;
  const ours = (position: Position): Position<Options> =>
    isOurs(position) ? position : badArgument('position.game', position.game, game.name);

  /** A call is often made in an effect, where a throw for its argument would unmount the host. */
  const call = <T>(change: (reader: Reader) => T): T =>
    batch(() => {
      const reader = createReader();
      table.lifecycle.reportMistakes();
      const result = change(reader);
      reader.mistakes.forEach(store.emitter.mistake);
      return result;
    });

  /** Before the first mount, the saver has yet to learn whose data a call is about. */
  const callOnSaves = <T>(change: (reader: Reader) => T): T =>
    call((reader) => {
      if (store.getState().saving.requested === undefined) followOptions(store);
      return change(reader);
    });

  /** A call on an argument that it cannot do without, so that a blank one is a mistake too. */
  const callWith =
    (act: (argument: string) => void) =>
    (argument: string): void =>
      call((reader) => reader.attempt(() => act(argument)));

  const calls: SolitaireCalls<Options> = {
    play(move) {
      const result = call(() => play(store, move));
      return result.ok ? ok(ours(result.value)) : result;
    },
    undo: () => call(() => undo(store)),
    redo: () => call(() => redo(store)),
    newGame: (request) =>
      callOnSaves((reader) => {
        const given = reader.value('options', request, parseRecord);
        const deal = reader.value('deal', given?.deal, parseDeal);
        // A mistake must not cost the player the game on the table.
        if (reader.mistakes.length) return;
        // The call may be a button's handler, and so be given an event.
        if (given?.constructor === Object) reader.strays('options', given, ['deal']);
        if (deal || !reader.mistakes.length) newGame(store, deal);
      }),
    restart: () => call(() => restart(store)),
    finish: () => call(() => finish(store)),
    run: callWith((given) => {
      const id = findChoice(given, actionIds());
      runAction(store, isActionId(id) ? id : badArgument('action', given, 'the id of an action'));
    }),
    setSettings: (settings) =>
      callOnSaves((reader) =>
        setSettings(store, readChoices(reader, 'settings', settings, choicesOf(module))),
      ),
    flush: table.lifecycle.flush,
    reset: () => callOnSaves(() => reset(store)),
    openGame: (request) => callOnSaves((reader) => reader.attempt(() => openGame(store, request))),
    resumeGame: callWith((key) => resumeGame(store, key)),
    giveUpGame: callWith((key) => giveUpGame(store, key)),
    resetBalance: () => call(() => resetBalance(store)),
  };

  function readSource(source: GameSource): GameSource<Options> {
    if (source.type === 'own' || source.type === 'layout') return source;
    const { options: given, ...rest } = source;
    return given ? { ...rest, options: game.readOptions(given) } : rest;
  }
  const sourceOf = memoizeLast(readSource);
  const gamesOf = memoizeLast((games: TableView['unfinishedGames']) =>
    games.map((each) => ({
      ...each,
      source: readSource(each.source),
      options: game.readOptions(each.options),
    })),
  );
  const daysOf = memoizeLast((days: TableView['unfinishedDays']) =>
    days.map((day) => ({ ...day, options: game.readOptions(day.options) })),
  );

  function read(view: TableView, old?: Settings & Options): SolitaireState<Options> {
    const settings = { ...view.settings, ...game.readOptions(nextOptionsOf(store.getState())) };
    return {
      phase: view.phase,
      position: ours(view.position),
      deal: view.record.deal,
      grade: view.record.grade,
      isDaily: view.isDaily,
      source: sourceOf(view.source),
      today: view.today,
      unfinishedDays: daysOf(view.unfinishedDays),
      unfinishedGames: gamesOf(view.unfinishedGames),
      moveCount: view.record.moveCount,
      moves: movesOf(view.record),
      score: view.position.score ?? null,
      timeMs: view.timeMs,
      stats: view.stats,
      settings: old && shallow(old, settings) ? old : settings,
      status: view.status,
      saveState: view.saveState,
      actions: view.actions,
      ...calls,
    };
  }

  const { getState, getInitialState, subscribe, setState } = createStore(() =>
    read(views.getState()),
  );
  views.subscribe(() => {
    const state = read(views.getState(), getState().settings);
    if (!shallow(state, getState())) setState(state);
  });
  const publicStore: SolitaireStore<Options> = {
    getState,
    getInitialState,
    subscribe: (listener) =>
      subscribe((state, previous) => store.emitter.guard(() => listener(state, previous))),
  };
  tables.set(publicStore, table);
  return publicStore;
}

/** With nothing to load, a host's store can be played before any table is mounted. */
export function createHostStore<Options>(
  module: GameModule<Options>,
  options: TableOptions,
): SolitaireStore<Options> {
  const publicStore = createPublicStore(module, options);
  const { store, lifecycle } = wholeTableOf(publicStore, module);
  if (options.persistence === null) {
    store.batch(() => {
      followOptions(store);
      // Otherwise they wait for the first call, or for a table that may bring an `onError`.
      if (options.onError) lifecycle.reportMistakes();
    });
  }
  return publicStore;
}
