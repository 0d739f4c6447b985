import type { Sprite } from '../../store/sprites';
import type { View } from '../../store/view';

/** Kept, so that a card does not render again for as long as it waits. */
const waiting: WeakMap<Sprite, Sprite> = /* @__PURE__ */ new WeakMap();

function whileWaiting(sprite: Sprite): Sprite {
  // A card that has turned down keeps its flip, which would otherwise play again.
  const flips = sprite.flips && !sprite.face;
  const twin = waiting.get(sprite) ?? { ...sprite, flips, waits: true, stacked: true };
  waiting.set(sprite, twin);
  return twin;
}

/**
 * A deal as it looks after `elapsedMs`, or nothing once every card has left the stack. A card gets
 * its shadow and its face as it leaves, which also spreads the cost of painting them.
 */
export function dealtBy(view: View, elapsedMs: number): View | undefined {
  const waits = ({ delayMs }: Sprite): boolean => delayMs > elapsedMs;
  if (!view.sprites.some(waits)) return undefined;
  const sprites = view.sprites.map((sprite) => (waits(sprite) ? whileWaiting(sprite) : sprite));
  return { ...view, sprites };
}
