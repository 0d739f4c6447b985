import type { DOMAttributes, MouseEvent, PointerEvent } from 'react';
import type { Spot } from '#core/controls/types';
import type { Point } from '#core/layout/geometry';
import { spotAt } from '#core/layout/hitTest';
import type { Position } from '#core/solitaire/types';
import { applyIntent, putDown } from '../store/intents';
import { focusTable, type TableContext } from './context';
import { onFelt } from './coordinates';
import { cardElements, leadElement, startDrag, type Drag } from './drag';

const DRAG_STARTS_PX = 5;
/** A finger rolls a little as it taps, and on a card that cannot be dragged that is still a tap. */
const TAP_ENDS_PX = 16;

interface Press {
  pointerId: number;
  /** Holds the pointer. Where it can be, it is the card, which then keeps its hover and cursor. */
  captor: HTMLElement;
  start: Point;
  position: Position;
  /** What lies there by the rules, whatever is gliding past. */
  tapped: Spot | undefined;
  grabbed?: { spot: Spot; grip: Point };
  drag?: Drag;
}

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** The felt's listeners: one captured pointer at a time, which taps or drags. */
export function createPointer(table: TableContext): DOMAttributes<HTMLDivElement> {
  const { session, views } = table;
  let press: Press | undefined;

  /** The card or the slot that an event was aimed at. */
  function spotOfTarget({ currentTarget, nativeEvent }: MouseEvent<HTMLElement>): Spot | undefined {
    const { sprites, position } = views.getState();
    const isAimedAt = (element: Element): boolean => nativeEvent.composedPath().includes(element);
    const sprite = sprites[cardElements(currentTarget).findIndex(isAimedAt)];
    const slots = [...currentTarget.querySelectorAll<HTMLElement>('[data-pile]')];
    const pile = sprite?.pile ?? slots.find(isAimedAt)?.dataset.pile;
    if (!pile) return undefined;
    const size = position.piles[pile]?.length ?? 0;
    return { pile, count: sprite ? size - sprite.index : Math.min(1, size) };
  }

  function tap(spot: Spot | undefined): void {
    session.act(() => {
      if (spot)
        applyIntent(session, { type: 'tap', spot, sends: views.getState().settings.oneTap });
      else putDown(session);
    });
  }

  function onPointerDown(event: PointerEvent<HTMLDivElement>): void {
    const felt = event.currentTarget;
    const isSecondFinger = press?.captor.hasPointerCapture?.(press.pointerId);
    if (event.button !== 0 || event.defaultPrevented || isSecondFinger) return;
    press?.drag?.cancel();
    focusTable(table);
    const { layout, position } = views.getState();
    const start = pointOf(event);
    const point = onFelt(felt, start);
    const aimedAt = spotOfTarget(event);
    // Where nothing has a size, as in jsdom, only the target says what was meant.
    const tapped = felt.offsetWidth ? spotAt(layout, point) : aimedAt;
    const spot = [aimedAt, tapped].find(
      (each) => each && !session.kit.game.checkLift(position, each.pile, each.count),
    );
    const lead = spot && leadElement(table, felt, spot);
    press = { pointerId: event.pointerId, captor: lead ?? felt, start, position, tapped };
    if (lead) {
      const corner = onFelt(felt, lead.getBoundingClientRect());
      press.grabbed = { spot, grip: { x: point.x - corner.x, y: point.y - corner.y } };
    }
    // A made-up event has no pointer to capture, and the attempt would throw.
    // A mouse that can drag nothing needs none, and would lose its hover for it.
    if (event.isTrusted && (lead || event.pointerType !== 'mouse'))
      press.captor.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent<HTMLDivElement>): void {
    if (press?.pointerId !== event.pointerId) return;
    const pointer = pointOf(event);
    const { start, grabbed, drag } = press;
    const distance = Math.hypot(pointer.x - start.x, pointer.y - start.y);
    if (drag) return drag.move(pointer);
    if (distance < (grabbed ? DRAG_STARTS_PX : TAP_ENDS_PX)) return;
    if (grabbed && press.position === views.getState().position) {
      press.drag = startDrag(table, event.currentTarget, grabbed.spot, grabbed.grip, pointer);
    }
    if (!press.drag) press = undefined;
  }

  function onPointerUp(event: PointerEvent<HTMLDivElement>): void {
    if (press?.pointerId !== event.pointerId) return;
    const { drag, tapped, position } = press;
    press = undefined;
    if (drag) drag.drop(pointOf(event));
    else if (position === views.getState().position) tap(tapped);
  }

  function onPointerCancel(event: PointerEvent<HTMLDivElement>): void {
    if (press?.pointerId !== event.pointerId) return;
    press.drag?.cancel();
    press = undefined;
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    onPointerLeave: onPointerCancel,
    onLostPointerCapture(event): void {
      if (event.target === press?.captor) onPointerCancel(event);
    },
    onClick(event): void {
      // A screen reader or a voice command clicks with no pointer.
      if (event.detail === 0) tap(spotOfTarget(event));
    },
  };
}
