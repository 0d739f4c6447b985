import type { Engine } from '../../store/engine';
import type { View } from '../../store/view';
import { cardsFirst } from './cardsFirst';
import { DEAL_STAGE_MS, dealtBy } from './dealtBy';

export interface Staging {
  /** Returns the way to stop, which draws whatever was held back. */
  start(): () => void;
  /** Whether moving cards have been drawn ahead of the rest. */
  isAhead(): boolean;
  drawRest(): void;
}

/** Spreads the drawing of a change over several frames. The game itself never waits for it. */
export function createStaging({ session, views, drawn }: Engine): Staging {
  /** The last view that was not held back for its moving cards. */
  let caughtUp = views.getState();
  let dealtMs = Infinity;
  let nextStage: ReturnType<typeof setTimeout> | undefined;

  function catchUp(view: View): View {
    if (caughtUp.gathered && !view.gathered) dealtMs = 0;
    const dealt = dealtBy(view, dealtMs);
    if (dealt) nextStage ??= setTimeout(dealMore, DEAL_STAGE_MS);
    return (caughtUp = dealt ?? view);
  }

  function toDraw(view: View, previous: View): View {
    const first = cardsFirst(view, caughtUp);
    // A quick second move may come before the rest is drawn, and the first must still be spoken.
    return first ? { ...first, announcement: previous.announcement } : catchUp(view);
  }

  function dealMore(): void {
    nextStage = undefined;
    dealtMs += DEAL_STAGE_MS;
    drawRest();
  }

  const drawRest = (): void => drawn.setState(catchUp(views.getState()), true);

  return {
    start() {
      caughtUp = views.getState();
      session.toDraw = toDraw;
      return () => {
        clearTimeout(nextStage);
        nextStage = session.toDraw = undefined;
        drawn.setState(views.getState(), true);
      };
    },
    isAhead: () => drawn.getState() !== caughtUp,
    drawRest,
  };
}
