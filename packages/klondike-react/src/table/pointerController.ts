import type { StandardCard } from '#core/cards/card';
import { aimedAt, dealsToTableau, isDraw } from '#core/controls/carry';
import type { Scene } from '#core/controls/scene';
import {
  findPile,
  pileBeneath,
  spotAt,
  spotNear,
  type Spot,
  type TableLayout,
} from '#core/layout/hitTest';
import { contains, type Point } from '#core/layout/geometry';
import { pileOf, topCards } from '#core/solitaire/piles';
import type { PileId, Position } from '#core/solitaire/types';
import { isMisfire, isSpent } from '../shared/pressGuard';
import type { Commands } from '../store/hooks';
import { axesOf } from '../shared/coordinates';
import { createGestureOwner } from './gestureOwner';

export interface PointerOptions {
  /** The table as it stands now, which may be a frame ahead of the DOM. */
  getScene(): Scene;
  commands: Pick<Commands, 'input' | 'startDrag' | 'putDown'>;
  /** One tap sends a card, where otherwise it would pick the card up. */
  tapSends: boolean;
  /** A press has begun on the felt. */
  onPress(): void;
}

export interface PointerController {
  update(options: PointerOptions): void;
  /** Removes the listeners, and puts back any cards that are being dragged. */
  destroy(): void;
}

const MOUSE_DRAG_PX = 5;
/** A finger or a pen rolls a little as it taps. */
const TOUCH_DRAG_PX = 10;
/** A press that ends this near to its start, on the pile where it began, is a tap. */
const TAP_PX = 16;

interface Press {
  pointerId: number;
  isTrusted: boolean;
  /** Holds the pointer. Where it can be, it is the card, which then keeps its hover and cursor. */
  captor: HTMLElement;
  start: Point;
  /** The same point in the felt's pixels, as the page was scrolled then. */
  startOnFelt: Point;
  pointer: Point;
  /** The farthest that the pointer has been from its start. */
  reach: number;
  position: Position;
  /** What a tap would land on. */
  tapped: Spot | undefined;
  isMisfire: boolean;
  /** The cards that were held before this press. */
  held: Spot | null | undefined;
  /** The cards that a drag would take, and the point on the first one that is gripped. */
  grabbed?: { spot: Spot; grip: Point };
  /** Where the first card was when the drag began, and the cards that follow the pointer. */
  drag?: { origin: Point; cards: HTMLElement[] };
}

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

const onFelt = (felt: HTMLElement, point: Point): Point => axesOf(felt).toFelt(point);

const isByHand = (event: PointerEvent): boolean => /touch|pen/.test(event.pointerType);

/** What a press lands on. A finger that just misses a small pile still means it. */
const aimedSpot = (layout: TableLayout, press: PointerEvent, point: Point): Spot | undefined =>
  spotAt(layout, point) ?? (isByHand(press) ? spotNear(layout, point, TOUCH_DRAG_PX) : undefined);

const isShadowRoot = (node: Node): node is ShadowRoot => 'host' in node;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns presses on the felt into taps and drags, one pointer at a time. It needs no framework. */
export function createPointerController(
  felt: HTMLElement,
  firstOptions: PointerOptions,
): PointerController {
  const page = felt.ownerDocument;
  const frames = page.defaultView ?? window;
  const owner = createGestureOwner(felt);
  let options = firstOptions;
  let press: Press | undefined;
  /** A finger's press that has moved on without any cards, until that finger lifts. */
  let swipe: Press | undefined;
  /** Another finger has come down since the first. */
  let isPinch = false;
  let frame = 0;
  /** The next click belongs to a press, which has been dealt with already. */
  let expectsClick = false;

  const cardElements = (): HTMLElement[] => [...felt.querySelectorAll<HTMLElement>('.kl-card')];

  /** The element of a spot's first card. */
  function leadElement({ pile, count }: Spot): HTMLElement | undefined {
    const { sprites, board } = options.getScene();
    const first = pileOf(board.position, pile).length - count;
    return cardElements()[sprites.findIndex((each) => each.pile === pile && each.index === first)];
  }

  /** Where a card's top left corner is drawn. On a turned table, only its box's middle is its own. */
  function cornerOf(card: HTMLElement): Point {
    const { x, y, width, height } = card.getBoundingClientRect();
    const middle = onFelt(felt, { x: x + width / 2, y: y + height / 2 });
    const size = options.getScene().layout.card;
    return { x: middle.x - size.width / 2, y: middle.y - size.height / 2 };
  }

  /** The card or the slot that an event was sent to. */
  function spotOfTarget(event: Event): Spot | undefined {
    const { sprites, board } = options.getScene();
    const path = event.composedPath();
    const isTarget = (element: Element): boolean => path.includes(element);
    const sprite = sprites[cardElements().findIndex(isTarget)];
    const slots = [...felt.querySelectorAll<HTMLElement>('[data-pile]')];
    const pile = sprite?.pile ?? slots.find(isTarget)?.dataset.pile;
    if (!pile) return undefined;
    const size = pileOf(board.position, pile).length;
    return { pile, count: sprite ? size - sprite.index : Math.min(1, size) };
  }

  /** What a press means: what lies at its point by the rules, whatever is gliding past. */
  function spotOfPress(event: PointerEvent, point: Point, target?: Spot): Spot | undefined {
    // Where nothing has a size, as in jsdom, only the target says what was meant.
    if (!felt.offsetWidth) return target;
    const { layout } = options.getScene();
    const atPoint = aimedSpot(layout, event, point);
    if (!target || (target.pile === atPoint?.pile && target.count === atPoint.count))
      return atPoint;
    // A screen reader presses the middle of its target, even where another card lies on top.
    const place = findPile(layout, target.pile);
    const scope = felt.getRootNode();
    const onTop = (isShadowRoot(scope) ? scope : page).elementFromPoint(
      event.clientX,
      event.clientY,
    );
    const isCovered = !!onTop && onTop !== event.composedPath()[0];
    return isCovered && place && contains(place.area, point) ? target : atPoint;
  }

  function tap(spot: Spot | undefined): void {
    if (!options.getScene().board.controls) return;
    if (spot) options.commands.input({ type: 'tap', spot, sends: options.tapSends });
    else options.commands.putDown();
  }

  /** Other piles may change during a press, as when FreeCell's safe cards go home. */
  const isAsPressed = ({ position }: Press, spot: Spot | undefined): boolean =>
    !spot || position.piles[spot.pile] === options.getScene().board.position.piles[spot.pile];

  /** A key, a pause or another tab's move can take the cards out of the player's hand. */
  const isDragging = ({ drag }: Press): boolean =>
    !!drag && options.getScene().board.drag === drag.origin;

  /** Moves the cards by the CSS `translate` property alone, with no render. */
  function follow({ drag, grabbed, pointer }: Press): PileId | undefined {
    if (!drag || !grabbed) return undefined;
    const { x, y } = onFelt(felt, pointer);
    const at = { x: x - grabbed.grip.x, y: y - grabbed.grip.y };
    const offset = `${at.x - drag.origin.x}px ${at.y - drag.origin.y}px`;
    for (const card of drag.cards) card.style.translate = offset;
    return pileBeneath(options.getScene().layout, at);
  }

  // It runs on every frame, and not only when the pointer moves, since the page may scroll.
  function drawDrag(): void {
    if (!press?.grabbed || !isDragging(press)) return;
    const { board, layout } = options.getScene();
    const beneath = follow(press);
    const aimed =
      beneath && aimedAt({ ...board, places: layout.piles }, press.grabbed.spot, beneath);
    for (const marker of felt.querySelectorAll<HTMLElement>('.kl-target')) {
      marker.toggleAttribute('data-over', marker.dataset.target === aimed);
    }
    frame = frames.requestAnimationFrame(drawDrag);
  }

  /** Picks the cards up where they are drawn, whether or not they are gliding. */
  function startDrag(spot: Spot): Press['drag'] {
    const lead = leadElement(spot);
    const origin = lead && cornerOf(lead);
    if (!origin || !options.commands.startDrag(spot, origin)) return undefined;
    const { sprites } = options.getScene();
    frame = frames.requestAnimationFrame(drawDrag);
    return { origin, cards: cardElements().filter((_, key) => sprites[key]?.hold) };
  }

  function endPress(): Press | undefined {
    const ended = press;
    press = undefined;
    frames.cancelAnimationFrame(frame);
    listenToPress('removeEventListener');
    return ended;
  }

  function cancel(): void {
    const ended = endPress();
    if (ended && isDragging(ended)) options.commands.putDown();
  }

  /** Says why the cards under a press did not come along with it. */
  function explain(ended: Press): void {
    const spot = ended.tapped;
    const { game, position, controls } = options.getScene().board;
    if (!controls || !spot?.count || !isAsPressed(ended, spot)) return;
    if (game.table.checkLift(position, spot.pile, spot.count)) {
      options.commands.input({ type: 'lift', spot });
    }
  }

  /** A finger may have meant to scroll the page, which shows only once it lifts. */
  function onTouchEnd(): void {
    const ended = swipe;
    swipe = undefined;
    if (!ended || isPinch) return;
    if (distance(onFelt(felt, ended.start), ended.startOnFelt) < 1) explain(ended);
  }

  function onPointerDown(event: PointerEvent): void {
    expectsClick = true;
    swipe = undefined;
    isPinch = !event.isPrimary;
    const isSecondFinger = !event.isPrimary && press?.captor.hasPointerCapture?.(press.pointerId);
    if (isSecondFinger) return;
    const target = spotOfTarget(event);
    if (event.button !== 0 || isSpent(event)) return owner.begin(event, !!target);
    cancel();
    options.onPress();
    const { game, position, controls } = options.getScene().board;
    const start = pointOf(event);
    const point = onFelt(felt, start);
    const tapped = spotOfPress(event, point, target);
    const spot = [target, tapped].find(
      (each) => each && controls && !game.table.checkLift(position, each.pile, each.count),
    );
    const lead = spot && leadElement(spot);
    press = {
      pointerId: event.pointerId,
      isTrusted: event.isTrusted,
      captor: lead ?? felt,
      start,
      startOnFelt: point,
      pointer: start,
      reach: 0,
      position,
      tapped,
      isMisfire: isMisfire(event),
      held: controls?.held,
    };
    if (lead) {
      const corner = cornerOf(lead);
      press.grabbed = { spot, grip: { x: point.x - corner.x, y: point.y - corner.y } };
    }
    listenToPress('addEventListener');
    // A made-up event has no pointer to capture, and the attempt would throw.
    // A mouse that can drag nothing needs no capture, and would lose its hover for it.
    const captures = event.isTrusted && (lead || event.pointerType !== 'mouse');
    if (captures) press.captor.setPointerCapture(event.pointerId);
    owner.begin(event, !!(target ?? lead), captures ? press.captor : undefined);
  }

  function onPointerMove(event: PointerEvent): void {
    if (press?.pointerId !== event.pointerId) return;
    // The button is up, so its release went to a menu, a dialog or another window.
    if (event.isTrusted && event.buttons === 0) return cancel();
    press.pointer = pointOf(event);
    press.reach = Math.max(press.reach, distance(press.pointer, press.start));
    const { grabbed, drag, reach } = press;
    const dragPx = isByHand(event) ? TOUCH_DRAG_PX : MOUSE_DRAG_PX;
    if (drag || reach < (grabbed ? dragPx : TAP_PX)) return;
    if (!grabbed) {
      const isFinger = event.isTrusted && event.pointerType === 'touch';
      if (isFinger) swipe = press;
      else explain(press);
      return void endPress();
    }
    const newDrag = isAsPressed(press, grabbed.spot) ? startDrag(grabbed.spot) : undefined;
    if (press && newDrag) press.drag = newDrag;
    else endPress();
  }

  function onPointerUp(event: PointerEvent): void {
    // The release that the gesture's owner makes up is meant for the page.
    const isOurs = press?.pointerId === event.pointerId && press.isTrusted === event.isTrusted;
    const ended = isOurs ? endPress() : undefined;
    if (!ended) return;
    const { commands } = options;
    ended.pointer = pointOf(event);
    const isNearStart = distance(ended.pointer, ended.start) < TAP_PX;
    if (ended.drag) {
      if (!isDragging(ended)) return;
      const pile = follow(ended);
      // Cards that were taken well away and then brought back are only put down.
      const isTap = isNearStart && ended.reach < 2 * TAP_PX && pile === ended.grabbed?.spot.pile;
      if (!isTap) return commands.input({ type: 'drop', pile });
      if (ended.held) commands.input({ type: 'lift', spot: ended.held });
      else commands.putDown();
    }
    if (isNearStart && !ended.isMisfire && isAsPressed(ended, ended.tapped)) tap(ended.tapped);
  }

  function onPointerLost(event: PointerEvent): void {
    const isOurs = event.type === 'pointercancel' || event.composedPath()[0] === press?.captor;
    if (!isOurs || press?.pointerId !== event.pointerId) return;
    // The browser takes a finger on a card that cannot move, even where nothing can scroll.
    if (!press.grabbed) swipe = press;
    cancel();
  }

  /** Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it. */
  function onTouchMove(event: TouchEvent): void {
    if (press?.grabbed && event.cancelable) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    // A screen reader or a voice command may click with no pointer events at all.
    if (event.detail === 0 || !expectsClick) tap(spotOfTarget(event));
    expectsClick = false;
  }

  /** On the window, so that a press ends even if a host captures its pointer or stops its events. */
  function listenToPress(method: 'addEventListener' | 'removeEventListener'): void {
    const listen: Window['addEventListener'] = frames[method].bind(frames);
    listen('pointermove', onPointerMove, true);
    listen('pointerup', onPointerUp, true);
    listen('pointercancel', onPointerLost, true);
    listen('lostpointercapture', onPointerLost, true);
    listen('blur', cancel);
    page[method]('visibilitychange', cancel);
  }

  felt.addEventListener('pointerdown', onPointerDown);
  felt.addEventListener('touchmove', onTouchMove, { passive: false });
  felt.addEventListener('touchend', onTouchEnd);
  felt.addEventListener('click', onClick);

  return {
    update: (latest) => void (options = latest),
    destroy(): void {
      cancel();
      owner.destroy();
      felt.removeEventListener('pointerdown', onPointerDown);
      felt.removeEventListener('touchmove', onTouchMove);
      felt.removeEventListener('touchend', onTouchEnd);
      felt.removeEventListener('click', onClick);
    },
  };
}

/**
 * Tells whether a later press finds the same card at its point as it would have found in the scene
 * `then`. Any press that only draws counts as one, so that a player can tap quickly through a stock,
 * unless it deals to the tableau as Spider's does: a double click there would deal twice.
 */
export function findsSameCard(
  felt: HTMLElement,
  press: PointerEvent,
  then: Scene,
  now: Scene,
): boolean {
  const point = onFelt(felt, pointOf(press));
  const [before, spot] = [then, now].map(({ layout }) => aimedSpot(layout, press, point));
  const cardAt = ({ board }: Scene, at?: Spot): StandardCard | undefined =>
    at && topCards(board.position, at.pile, at.count)[0];
  const card = cardAt(now, spot);
  if (!spot || !press.composedPath().includes(felt)) return true;
  const { game, position } = now.board;
  const move = game.table.tap(position, spot.pile, 1);
  if (move && isDraw(game, position, move)) {
    return !dealsToTableau(game, position) || position === then.board.position;
  }
  return !card || card.id === cardAt(then, before)?.id;
}
