import type { Sprite } from '../../store/sprites';
import type { View } from '../../store/view';

/** Taken, carried or put somewhere else. A card that only shifts in its fan is not. */
const setsOff = (sprite: Sprite, old: Sprite = sprite): boolean =>
  sprite.hold !== old.hold ||
  (sprite.glide !== old.glide && (!!sprite.hold || sprite.pile !== old.pile));

function spriteFirst(sprite: Sprite, old: Sprite = sprite): Sprite {
  const { x, y, glide, delayMs, hold, buried } = sprite;
  // Cards that turn down change their order, which must not show while their faces do.
  const z = old.face && !sprite.face ? old.z : sprite.z;
  return setsOff(sprite, old) ? { ...old, x, y, z, glide, delayMs, hold, buried } : old;
}

/**
 * The first frame of a change in which cards set off: those cards and the announcement, with all
 * else as in `old`. A flip waits too, for it begins with the side that was showing.
 * Any other change has no such frame, nor has one that resizes the cards or replaces the game.
 */
export function cardsFirst(view: View, old: View): View | undefined {
  const { sprites } = view;
  const isSameTable =
    view.record.id === old.record.id &&
    view.size === old.size &&
    view.layout.card.width === old.layout.card.width &&
    !view.reducedMotion;
  if (!isSameTable || !sprites.some((sprite, order) => setsOff(sprite, old.sprites[order]))) {
    return undefined;
  }
  const first = sprites.map((sprite, order) => spriteFirst(sprite, old.sprites[order]));
  return { ...old, sprites: first, announcement: view.announcement };
}
