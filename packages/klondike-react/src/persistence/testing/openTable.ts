import { onTestFinished, vi } from 'vitest';
import { winningLine } from '#core/saves/testing/records';
import { klondikeModule } from '../../games/klondike/Klondike';
import type { Options } from '../../store/environmentSlice';
import { initialEnvironment } from '../../store/environmentSlice';
import type { SolitaireError, SolitaireEvent } from '../../store/events';
import type { GameModule } from '../../store/gameModule';
import { createPublicStore, tableOf } from '../../store/publicStore';

export const pass = (ms: number): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);

export const WIN = winningLine();

/** A mounted table with nothing drawn, which is quick enough to open by the hundred. */
export function openTable(given: Partial<Options> = {}, module: GameModule = klondikeModule) {
  const problems: SolitaireError[] = [];
  const events: SolitaireEvent[] = [];
  let options: Options = {
    rules: {},
    onError: (error) => problems.push(error),
    onEvent: (event) => events.push(event),
    ...given,
  };
  const store = createPublicStore(module, options);
  const { lifecycle, views } = tableOf(store, module);
  const { props } = initialEnvironment(module, options);
  const game = store.getState;
  const states = [game().saveState];
  store.subscribe(({ saveState }) => saveState === states.at(-1) || states.push(saveState));

  const show = (isVisible = true, reducesMotion = true) =>
    lifecycle.setPage({
      isVisible,
      isInView: true,
      hasBeenInView: true,
      isApple: false,
      reducesMotion,
    });
  const rerender = (changes: Partial<Options> = {}) =>
    lifecycle.setProps(props, (options = { ...options, ...changes }));
  function mount() {
    show();
    rerender();
  }
  mount();
  onTestFinished(lifecycle.unmount);

  return {
    game,
    problems,
    events,
    states,
    mount,
    rerender,
    unmount: lifecycle.unmount,
    record: () => views.getState().record,
    hide: () => show(false),
    animate: () => show(true, false),
    resume() {
      show();
      lifecycle.resume();
    },
    draw(times = 1) {
      for (let time = 0; time < times; time++) game().run('draw');
    },
    /** Plays on along the winning line, in a game of its deal. */
    advance(count = Infinity) {
      const from = game().moveCount;
      for (const move of WIN.moves.slice(from, from + count)) game().play(move);
    },
    win() {
      game().newGame({ deal: WIN.deal });
      this.advance();
    },
    /** The moves of every game that the player can reach, the one on the table first. */
    moveCounts: () => [
      game().moveCount,
      ...game().unfinishedGames.map(({ moveCount }) => moveCount),
    ],
  };
}

/** A device's own `localStorage`. */
export function createStorage(items = new Map<string, string>()): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}
