import type { Move } from '#core/solitaire/types';
import { dealUngraded, endDeal } from './dealing';
import { showsDailyDeal } from './gameSource';
import { createGradeLoader } from './gradeLoader';
import { finish, play, playHome } from './play';
import { isOutdated } from './review';
import {
  gameOf,
  isMirrored,
  isMounted,
  isPaused,
  positionOf,
  reducesMotion,
  type State,
  type TableStore,
} from './tableStore';

const GATHER_MS = 280;
const DEAL_MS = 950;
const FINISH_STEP_MS = 110;
const SAFE_STEP_MS = 160;
const AUTO_STEP_MS = 380;
const STALLED_MS = 3000;
const LAST_GLIDE_MS = 420;
/** How long a deal waits for the graded deals. Nothing can stand in for them, so it is generous. */
const GRADES_MS = 10_000;

/** Something that the table will do by itself. Its timer runs on for as long as its key is the same. */
type Step = [key: string, delayMs: number, run: () => void];

function nextAutoplayMove(state: State): Move | undefined {
  const { table } = gameOf(state);
  const { autoplay } = state.interaction;
  if (autoplay === 'all') return table.nextHome(positionOf(state));
  const { nextSafe } = state.environment.module;
  return autoplay && (nextSafe?.(state.game.record.history) ?? table.nextSafe?.(positionOf(state)));
}

/** No step of the game waits for an animation. */
function nextStep(store: TableStore): Step | undefined {
  const state = store.getState();
  const { stage, record, awaitsGrades, generation } = state.game;
  const { autoplay, controls } = state.interaction;
  const overlay = state.overlay.current;
  if (awaitsGrades) {
    const giveUp = (): void =>
      dealUngraded(store, new Error('The graded deals took too long to load'));
    return [`grades ${generation}`, GRADES_MS, giveUp];
  }
  if (stage === 'gathering') {
    return [`gather ${record.id}`, GATHER_MS, () => store.game.setStage('dealing')];
  }
  if (stage === 'dealing') return [`deal ${record.id}`, DEAL_MS, () => endDeal(store)];
  if (overlay?.kind === 'celebration' && !overlay.started) {
    return ['celebrate', LAST_GLIDE_MS, () => store.overlay.open({ ...overlay, started: true })];
  }
  if (isPaused(state)) return undefined;
  if (stage === 'finishing') {
    const delayMs = isMirrored(state) ? STALLED_MS : FINISH_STEP_MS;
    return [`finish ${record.playedAt}`, delayMs, () => playHome(store)];
  }
  const move = nextAutoplayMove(state);
  // A move would take the cards from the player's hand, or close what they are answering.
  if (stage !== 'playing' || !move || controls.held || overlay) return undefined;
  const key = `${autoplay} ${record.playedAt}`;
  return autoplay === 'all'
    ? [key, AUTO_STEP_MS, () => play(store, move, 'table')]
    : [key, SAFE_STEP_MS, () => play(store, move, 'safe')];
}

/** Every change reads the date, so an empty one is enough to offer the new day's deal. */
function midnightStep(state: State): Step | undefined {
  const { nextDayAt } = state.saving;
  return showsDailyDeal(state) ? [`day ${nextDayAt}`, nextDayAt - Date.now(), () => {}] : undefined;
}

/** Call the result after every change. It keeps one timer for the next step, if there is one. */
export function createTimeline(store: TableStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awaited: string | undefined;
  const syncGrades = createGradeLoader(store);
  return () => {
    syncGrades();
    const state = store.getState();
    if (state.interaction.autoplay && !nextAutoplayMove(state)) {
      store.interaction.setAutoplay(undefined);
    }
    if (isOutdated(state)) store.overlay.close('dialog');
    if (isMounted(state) && reducesMotion(state)) {
      endDeal(store);
      if (!isPaused(state) && !isMirrored(state)) finish(store);
      store.overlay.close('celebration');
    }
    const [key, delayMs, run] =
      (isMounted(state) && (nextStep(store) ?? midnightStep(state))) || [];
    if (key === awaited) return;
    awaited = key;
    clearTimeout(timer);
    if (!run) return;
    timer = setTimeout(() => {
      awaited = undefined;
      store.batch(run);
    }, delayMs);
  };
}
