import { dealRandom, dealUngraded } from './dealing';
import { nextGradeOf } from './settings';
import { isMounted, type TableStore } from './tableStore';

/**
 * Fetches a game's graded deals as soon as a grade is chosen, so that the next deal comes at once.
 * Call the result after every change. It also makes a deal that was waiting for them, and does
 * nothing while no table is mounted.
 */
export function createGradeLoader(store: TableStore): () => void {
  /** The game during which they were last asked for. After a failure, the next one tries again. */
  let fetchedIn: number | undefined;

  function onFailure(cause: unknown): void {
    if (isMounted(store.getState())) store.batch(() => dealUngraded(store, cause));
    else fetchedIn = undefined;
  }

  return () => {
    const state = store.getState();
    const { load } = state.environment.module.grades ?? {};
    if (!load || !isMounted(state)) return;
    const { awaitsGrades, generation } = state.game;
    if (load.loaded || !nextGradeOf(state)) {
      if (awaitsGrades) dealRandom(store, awaitsGrades.asked);
    } else if (fetchedIn !== generation) {
      fetchedIn = generation;
      // Every change comes back here, so an empty one is enough.
      load().then(() => store.getState().game.awaitsGrades && store.batch(() => {}), onFailure);
    }
  };
}
