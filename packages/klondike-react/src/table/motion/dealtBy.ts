import type { Sprite } from '../../store/sprites';
import type { View } from '../../store/view';

/** About four cards of a deal. */
export const DEAL_STAGE_MS = 90;
/** More than a stage, since on a slow device the stages run late. */
const FACE_LEAD_MS = 135;

/** Gives a sprite the same twin each time, so that a waiting card does not render at every stage. */
function twinsWith(changes: Partial<Sprite>): (sprite: Sprite) => Sprite {
  const twins = new WeakMap<Sprite, Sprite>();
  return (sprite) => {
    const twin = twins.get(sprite) ?? { ...sprite, ...changes };
    twins.set(sprite, twin);
    return twin;
  };
}

const shadowless = /* @__PURE__ */ twinsWith({ stacked: true });
const faceless = /* @__PURE__ */ twinsWith({ stacked: true, waits: true, flips: false });

/**
 * A deal as it looks after `elapsedMs`, or nothing once every card has left the stack. A card gets
 * its face just before it leaves, and its shadow after, which spreads the cost of painting them.
 */
export function dealtBy(view: View, elapsedMs: number): View | undefined {
  if (view.sprites.every(({ delayMs }) => delayMs <= elapsedMs)) return undefined;
  const sprites = view.sprites.map((sprite) => {
    const leavesInMs = sprite.delayMs - elapsedMs;
    if (leavesInMs <= 0) return sprite;
    return sprite.face && leavesInMs > FACE_LEAD_MS ? faceless(sprite) : shadowless(sprite);
  });
  return { ...view, sprites };
}
