import { aimedAt } from '#core/controls/carry';
import type { Spot } from '#core/controls/types';
import type { Point } from '#core/layout/geometry';
import { pileBeneath } from '#core/layout/hitTest';
import type { PileId } from '#core/solitaire/types';
import type { Engine } from '../store/engine';
import { applyIntent, boardOf, putDown } from '../store/intents';
import { onFelt } from './coordinates';

export interface Drag {
  /** Takes the pointer's place in the viewport. The cards follow on the next frame. */
  move(pointer: Point): void;
  drop(pointer: Point): void;
  cancel(): void;
}

export const cardElements = (felt: HTMLElement): HTMLElement[] => [
  ...felt.querySelectorAll<HTMLElement>('.kl-card'),
];

/** The element of a spot's first card. */
export function leadElement(
  { views }: Engine,
  felt: HTMLElement,
  spot: Spot,
): HTMLElement | undefined {
  const { sprites, position } = views.getState();
  const first = (position.piles[spot.pile]?.length ?? 0) - spot.count;
  const key = sprites.findIndex(({ pile, index }) => pile === spot.pile && index === first);
  return cardElements(felt)[key];
}

/**
 * Picks the cards up where they are drawn, mid-glide or not, and then moves them by the CSS
 * `translate` property alone, with no render. `grip` is the point on the first card that is held.
 */
export function startDrag(
  engine: Engine,
  felt: HTMLElement,
  spot: Spot,
  grip: Point,
  start: Point,
): Drag | undefined {
  const { session, views } = engine;
  const lead = leadElement(engine, felt, spot);
  if (!lead) return undefined;
  const origin = onFelt(felt, lead.getBoundingClientRect());
  session.act(() => {
    applyIntent(session, { type: 'lift', spot });
    if (session.controls.held === spot) session.drag = origin;
  });
  const isOn = (): boolean => session.drag === origin;
  if (!isOn()) return undefined;

  const cards = cardElements(felt).filter((_, key) => views.getState().sprites[key]?.hold);
  const frames = felt.ownerDocument.defaultView ?? window;
  let pointer = start;
  let frame = 0;

  function follow(): PileId | undefined {
    const { x, y } = onFelt(felt, pointer);
    const at = { x: x - grip.x, y: y - grip.y };
    for (const card of cards) card.style.translate = `${at.x - origin.x}px ${at.y - origin.y}px`;
    return pileBeneath(views.getState().layout, at);
  }

  // Every frame, and not only when the pointer moves, since the page may scroll beneath it.
  function draw(): void {
    if (!isOn()) return;
    const beneath = follow();
    const aimed = beneath && aimedAt(boardOf(session, views.getState().layout), spot, beneath);
    for (const marker of felt.querySelectorAll<HTMLElement>('.kl-target')) {
      marker.toggleAttribute('data-over', marker.dataset.target === aimed);
    }
    frame = frames.requestAnimationFrame(draw);
  }
  frame = frames.requestAnimationFrame(draw);

  const end = (release: () => void): void => {
    frames.cancelAnimationFrame(frame);
    if (isOn()) session.act(release);
  };
  return {
    move: (to) => (pointer = to),
    drop(at): void {
      pointer = at;
      end(() => applyIntent(session, { type: 'drop', pile: follow() }));
    },
    cancel: () => end(() => putDown(session)),
  };
}
