import type { GameRecord } from '#core/saves/types';
import type { SliceApi } from './slice';

/**
 * `loading` waits for a save, and `searching` for a winnable or graded deal. While `searching` and
 * `gathering`, the cards lie in one stack.
 */
export type Stage =
  'loading' | 'searching' | 'gathering' | 'dealing' | 'playing' | 'finishing' | 'won';

/** The game on the table. */
export interface GameState {
  readonly stage: Stage;
  readonly record: GameRecord;
  /** The time on show. `record.timeMs` is fresher, but would render again at every input. */
  readonly shownTimeMs: number;
  /** Rises whenever the game is replaced, so that work begun for an earlier one can be dropped. */
  readonly generation: number;
  /** Present while `searching` waits for the graded deals. `asked` means that the player wanted the deal. */
  readonly awaitsGrades?: { asked: boolean };
}

export interface GameSlice {
  /** Replaces the game on the table. */
  load(record: GameRecord, stage: Stage): void;
  update(changes: Partial<GameRecord>): void;
  setStage(stage: Stage): void;
  startSearch(awaitsGrades?: GameState['awaitsGrades']): void;
  addTime(milliseconds: number): void;
  showTime(): void;
}

export const initialGame = (record: GameRecord): GameState => ({
  stage: 'loading',
  record,
  shownTimeMs: 0,
  generation: 0,
});

export const createGameSlice = ({ get, set }: SliceApi<GameState>): GameSlice => ({
  load: (record, stage) =>
    set({
      record,
      stage,
      shownTimeMs: record.timeMs,
      generation: get().generation + 1,
      awaitsGrades: undefined,
    }),
  update(changes) {
    const record = { ...get().record, ...changes };
    set({ record, shownTimeMs: record.timeMs });
  },
  setStage: (stage) => set({ stage }),
  startSearch: (awaitsGrades) =>
    set({ stage: 'searching', awaitsGrades, generation: get().generation + 1 }),
  addTime(milliseconds) {
    const { record } = get();
    set({ record: { ...record, timeMs: record.timeMs + milliseconds } });
  },
  showTime: () => set({ shownTimeMs: get().record.timeMs }),
});
