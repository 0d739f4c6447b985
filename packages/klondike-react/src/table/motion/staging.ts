import type { Engine } from '../../store/engine';
import type { View } from '../../store/view';
import { cardsFirst } from './cardsFirst';
import { DEAL_STAGE_MS, dealtBy } from './dealtBy';
import { skipsGlides } from './projection';

export interface Staging {
  /** Returns the way to stop, which draws whatever was held back. */
  start(): () => void;
  /** Whether moving cards have been drawn ahead of the rest. */
  isAhead(): boolean;
  drawRest(): void;
}

/** Spreads the drawing of a change over several frames. The game itself never waits for it. */
export function createStaging({ views, drawn, stager }: Engine, layer: HTMLElement): Staging {
  /** The last view that was not held back for its moving cards. */
  let caughtUp = views.getState();
  let dealtAt = 0;
  let dealtMs = Infinity;
  let nextStage: ReturnType<typeof setTimeout> | undefined;

  function catchUp(view: View): View {
    if (caughtUp.gathered && !view.gathered) [dealtAt, dealtMs] = [Date.now(), 0];
    // Cards that jump to their places have no turn to wait for.
    if (skipsGlides(layer)) dealtMs = Infinity;
    const dealt = dealtBy(view, dealtMs);
    if (dealt) nextStage ??= setTimeout(dealMore, DEAL_STAGE_MS);
    return (caughtUp = dealt ?? view);
  }

  function toDraw(view: View, previous: View): View {
    const first = cardsFirst(view, caughtUp);
    if (!first) return catchUp(view);
    // A host that renders for the move changes the view again. Were React told, it would render
    // at once, and draw the rest in the same go.
    const isDrawn =
      view.sprites === previous.sprites && view.announcement === previous.announcement;
    return isDrawn ? drawn.getState() : first;
  }

  function dealMore(): void {
    nextStage = undefined;
    // The glides follow the clock, so a late stage makes up for lost time.
    dealtMs = Math.max(dealtMs + DEAL_STAGE_MS, Date.now() - dealtAt);
    drawRest();
  }

  const drawRest = (): void => drawn.setState(catchUp(views.getState()), true);

  return {
    start() {
      caughtUp = views.getState();
      stager.toDraw = toDraw;
      return () => {
        clearTimeout(nextStage);
        nextStage = stager.toDraw = undefined;
        drawn.setState(views.getState(), true);
      };
    },
    isAhead: () => drawn.getState() !== caughtUp,
    drawRest,
  };
}
