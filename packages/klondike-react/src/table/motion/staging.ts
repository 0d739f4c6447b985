import { useEffect, useMemo, useState } from 'react';
import type { Sprite } from '#core/layout/sprites';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { skipsGlides } from './projection';
import { useStage, type Frame, type Stage } from './stage';

/** Whether a card was picked up, carried or moved to another pile. A shift within its fan does not count. */
const startsMoving = (sprite: Sprite, old: Sprite = sprite): boolean =>
  sprite.hold !== old.hold ||
  (sprite.glide !== old.glide && (!!sprite.hold || sprite.pile !== old.pile));

function spriteFirst(sprite: Sprite, old: Sprite = sprite): Sprite {
  const { x, y, glide, delayMs, hold, buried } = sprite;
  // Cards that turn down change their order, which must not show while their faces do.
  const z = old.face && !sprite.face ? old.z : sprite.z;
  return startsMoving(sprite, old) ? { ...old, x, y, z, glide, delayMs, hold, buried } : old;
}

/**
 * The first frame of a change in which cards start to move: those cards and the announcement, with all
 * else as in `old`. A flip waits too, because it begins with the side that was showing.
 * Any other change has no such frame, nor has one that resizes the cards or replaces the game.
 */
function cardsFirst(view: Frame, old: Frame): Frame | undefined {
  const { sprites } = view;
  const isSameTable =
    view.record.id === old.record.id &&
    view.board.size === old.board.size &&
    view.layout.card.width === old.layout.card.width &&
    !view.reducedMotion;
  if (!isSameTable || !sprites.some((sprite, order) => startsMoving(sprite, old.sprites[order]))) {
    return undefined;
  }
  const first = sprites.map((sprite, order) => spriteFirst(sprite, old.sprites[order]));
  return { ...old, sprites: first, announcement: view.announcement };
}

/** About four cards of a deal. */
const DEAL_STAGE_MS = 90;
/** More than a stage, since on a slow device the stages run late. */
const FACE_LEAD_MS = 135;

/** Gives a sprite the same copy each time, so that a waiting card does not render at every stage. */
function cachedCopies(changes: Partial<Sprite>): (sprite: Sprite) => Sprite {
  const copies = new WeakMap<Sprite, Sprite>();
  return (sprite) => {
    const copy = copies.get(sprite) ?? { ...sprite, ...changes };
    copies.set(sprite, copy);
    return copy;
  };
}

const shadowless = /* @__PURE__ */ cachedCopies({ stacked: true });
const faceless = /* @__PURE__ */ cachedCopies({ stacked: true, waits: true, flips: false });

/**
 * A deal as it looks after `elapsedMs`, or nothing once every card has left the stack. A card gets
 * its face just before it leaves, and its shadow after, which spreads the cost of painting them.
 */
function dealtBy(view: Frame, elapsedMs: number): Frame | undefined {
  if (view.sprites.every(({ delayMs }) => delayMs <= elapsedMs)) return undefined;
  const sprites = view.sprites.map((sprite) => {
    const leavesInMs = sprite.delayMs - elapsedMs;
    if (leavesInMs <= 0) return sprite;
    return sprite.face && leavesInMs > FACE_LEAD_MS ? faceless(sprite) : shadowless(sprite);
  });
  return { ...view, sprites };
}

interface Staging {
  /** Returns the way to stop, which draws whatever was held back. */
  start(): () => void;
  /** Whether moving cards have been drawn ahead of the rest. */
  isAhead(): boolean;
  drawRest(): void;
}

/** Spreads the drawing of a change over several frames. The game itself never waits for it. */
function createStaging(
  { latest, drawn, stager }: Stage,
  layer: HTMLElement,
  onError: (cause: unknown) => void,
): Staging {
  /** The last view that was not held back for its moving cards. */
  let caughtUp = latest();
  let dealtAt = 0;
  let dealtMs = Infinity;
  let nextStage: ReturnType<typeof setTimeout> | undefined;

  function catchUp(view: Frame): Frame {
    if (caughtUp.board.cards === 'gathered' && view.board.cards !== 'gathered')
      [dealtAt, dealtMs] = [Date.now(), 0];
    // Cards that jump to their places have no turn to wait for.
    try {
      if (skipsGlides(layer)) dealtMs = Infinity;
    } catch (cause) {
      // This runs inside a change of the store, where no error boundary can catch it.
      onError(cause);
    }
    const dealt = dealtBy(view, dealtMs);
    if (dealt) nextStage ??= setTimeout(dealMore, DEAL_STAGE_MS);
    return (caughtUp = dealt ?? view);
  }

  function toDraw(view: Frame, previous: Frame): Frame {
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

  const drawRest = (): void => drawn.setState(catchUp(latest()), true);

  return {
    start() {
      caughtUp = latest();
      stager.toDraw = toDraw;
      return () => {
        clearTimeout(nextStage);
        nextStage = stager.toDraw = undefined;
        drawn.setState(latest(), true);
      };
    },
    isAhead: () => drawn.getState() !== caughtUp,
    drawRest,
  };
}

/** Stages the table's drawing, and lets the rest follow moving cards in a task of its own. */
export function useStaging(
  layer: HTMLElement,
  sprites: readonly Sprite[],
  onError: (cause: unknown) => void,
): void {
  const stage = useStage();
  const staging = useMemo(() => createStaging(stage, layer, onError), [stage, layer, onError]);
  const [ahead, setAhead] = useState(sprites);
  useIsomorphicLayoutEffect(() => staging.start(), [staging]);
  // A state set in an effect renders in a later task, so the browser can paint first, or within a
  // test's `act`. A transition would too, but in React 18 it waits for the host's suspended ones.
  useEffect(() => {
    if (staging.isAhead()) setAhead(sprites);
  }, [staging, sprites]);
  useIsomorphicLayoutEffect(() => staging.drawRest(), [staging, ahead]);
}
