// The one rule for who owns a gesture: one that starts on a card or a pile is the table's, and any
// other is the page's. The page still hears such a press begin, because its menus close on that,
// but to the page it is always a short press that does not move.

/** A press that moves this far, or lasts this long, is ended for the page. */
const SLOP_PX = 5;
const HOLD_MS = 300;

const TOUCHES = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];

interface GestureOwner {
  /**
   * Call it at each press on the felt, once the table's own listeners are on the window, since
   * later ones hear no moves. `captor` is the element that holds the pointer, if any does.
   */
  begin(down: PointerEvent, isOnPile: boolean, captor?: HTMLElement): void;
  destroy(): void;
}

interface Press {
  down: PointerEvent;
  captor: HTMLElement | undefined;
  isOverForPage?: boolean;
}

const prevent = (event: Event): void => event.preventDefault();
const stop = (event: Event): void => event.stopImmediatePropagation();

export function createGestureOwner(felt: HTMLElement): GestureOwner {
  const frame = felt.ownerDocument.defaultView ?? window;
  /** It outlives the press, because `touchend` comes after `pointerup`, and so may the menu. */
  let isOwned = false;
  let press: Press | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function endForPage(): void {
    if (!press || press.isOverForPage) return;
    const { down, captor } = press;
    press.isOverForPage = true;
    // Not a `pointercancel`, which some libraries ignore, and then wait for ever.
    felt.dispatchEvent(new PointerEvent('pointerup', down));
    if (down.pointerType === 'mouse') felt.dispatchEvent(new MouseEvent('mouseup', down));
    // The page may have captured the pointer meanwhile, or have just released it.
    if (captor?.isConnected) captor.setPointerCapture(down.pointerId);
  }

  function end(): void {
    press = undefined;
    clearTimeout(timer);
    listenToPress('removeEventListener');
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.pointerId !== press?.down.pointerId) return;
    // With no button down, the release went to a dialog or another window.
    if (!event.buttons) return end();
    event.stopImmediatePropagation();
    if (Math.hypot(event.x - press.down.x, event.y - press.down.y) >= SLOP_PX) endForPage();
  }

  function onMouseMove(event: MouseEvent): void {
    if (event.buttons) event.stopImmediatePropagation();
  }

  function onPointerEnd(event: PointerEvent): void {
    if (!event.isTrusted || event.pointerId !== press?.down.pointerId) return;
    if (press.isOverForPage) {
      stop(event);
      // The `mouseup` follows at once, or never if the page has prevented the press.
      frame.addEventListener('mouseup', stop, { capture: true, once: true });
      setTimeout(() => frame.removeEventListener('mouseup', stop, true));
    }
    end();
  }

  function listenToPress(method: 'addEventListener' | 'removeEventListener'): void {
    const listen: Window['addEventListener'] = frame[method].bind(frame);
    listen('pointermove', onPointerMove, true);
    listen('mousemove', onMouseMove, true);
    listen('pointerup', onPointerEnd, true);
    listen('pointercancel', onPointerEnd, true);
    // The browser would drag an image of a deck or a `draggable` ancestor.
    listen('dragstart', prevent, true);
    listen('blur', end);
  }

  function onTouch(event: Event): void {
    if (isOwned) event.stopPropagation();
  }

  function onContextMenu(event: MouseEvent): void {
    // A click with Control is how a Mac asks for the menu.
    if (!isOwned || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of TOUCHES) felt.addEventListener(type, onTouch, { passive: true });
  felt.addEventListener('contextmenu', onContextMenu);

  return {
    begin(down, isOnPile, captor): void {
      end();
      isOwned = isOnPile && down.button === 0;
      // The felt cannot be selected, so the browser would keep the page's selection, and drag it.
      if (down.button === 0) frame.getSelection()?.removeAllRanges();
      // A made-up event starts no gesture in the browser, and may never be followed by its end.
      if (!isOwned || !down.isTrusted) return;
      press = { down, captor };
      listenToPress('addEventListener');
      if (down.pointerType !== 'mouse') timer = setTimeout(endForPage, HOLD_MS);
    },
    destroy(): void {
      end();
      for (const type of TOUCHES) felt.removeEventListener(type, onTouch);
      felt.removeEventListener('contextmenu', onContextMenu);
    },
  };
}
