import { onTestFinished, vi } from 'vitest';
import { klondike } from '#core/games/klondike/klondike';
import { createSaver } from '../saver';
import type { SaveProblem, SaveState, SaveTarget, Saved } from '../types';

/** An open saver of Klondike, with all that it has told its listener. */
export function openSaver(adapter: SaveTarget['adapter'], given: Partial<SaveTarget> = {}) {
  const loads: Saved[] = [];
  const changes: Partial<Saved>[] = [];
  const states: SaveState[] = [];
  const problems: SaveProblem[] = [];
  const saver = createSaver(klondike, {
    loaded: (saved) => loads.push(saved),
    changed: (saved) => changes.push(saved),
    stateChanged: (state) => states.push(state),
    problem: (problem) => problems.push(problem),
  });
  const target = { adapter, storageKey: 'default', slot: 'game', saveDelayMs: 0, ...given };
  const reopen = (changed: Partial<SaveTarget> = {}) => saver.open({ ...target, ...changed });
  reopen();
  onTestFinished(saver.close);
  return { ...saver, reopen, loads, changes, states, problems, state: () => states.at(-1) };
}

export const pass = (ms: number): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);
