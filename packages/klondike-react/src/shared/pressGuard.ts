/** The longest pause between the two halves of a double click or a double tap. */
const REPEAT_MS = 550;
/** How far apart they may land. A finger is far less exact than a mouse. */
const MOUSE_SLOP_PX = 8;
const TOUCH_SLOP_PX = 24;

interface PressGuardOptions {
  /**
   * Notes what is on show where elements alone do not say, as with cards that glide. The function
   * that it returns tells whether a later press lands on something that was there at that time.
   */
  snapshot?(): (later: PointerEvent) => boolean;
  /** Called for each press that counts. If it returns true the press is used up, and has no click. */
  onPress?(): boolean;
}

const misfires: WeakSet<Event> = /* @__PURE__ */ new WeakSet();

/** Whether a guard has found that this `pointerdown` lands on what the last press revealed. */
export const isMisfire = (event: Event): boolean => misfires.has(event);

const spent: WeakSet<Event> = /* @__PURE__ */ new WeakSet();

/** Keeps a `pointerdown` from playing. A prevented default cannot say that, since carousels prevent it too. */
export const spendPress = (event: Event): void => void spent.add(event);

export const isSpent = (event: Event): boolean => spent.has(event);

export const isElement = (target: EventTarget | undefined): target is Element =>
  !!target && 'closest' in target;

/** A press on content that is slotted into `root` counts as one on its slot. */
function pressedElement(root: Element, press: Event): Element | undefined {
  const path = press.composedPath().filter(isElement);
  const target = path.find((element) => root.contains(element));
  return target?.closest('button') ?? target;
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  const slop = b.pointerType === 'mouse' ? MOUSE_SLOP_PX : TOUCH_SLOP_PX;
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= slop;
}

/**
 * Enforces one rule for everything inside `root`: a quick second press in the same place counts
 * only on what was there before the first press began. So a double tap never presses a button that
 * its first half brought up, nor whatever that half uncovered. Returns the way to stop.
 */
export function guardPresses(
  root: HTMLElement,
  { snapshot, onPress }: PressGuardOptions = {},
): () => void {
  let last: { down: PointerEvent; upAt: number; wasThere(next: PointerEvent): boolean } | undefined;
  let swallowsClick = false;

  function observe(down: PointerEvent): (next: PointerEvent) => boolean {
    const elements = new WeakSet([root, ...root.querySelectorAll('*')]);
    const pressed = pressedElement(root, down);
    const labelOf = (): unknown => pressed?.matches('button') && pressed.textContent;
    const label = labelOf();
    const wasOnShow = snapshot?.();
    return (next) => {
      // If what was pressed has gone or become something else, all that lies there is new.
      const isUnchanged = !!pressed?.isConnected && labelOf() === label;
      return (
        isUnchanged &&
        elements.has(pressedElement(root, next) ?? root) &&
        (wasOnShow?.(next) ?? true)
      );
    };
  }

  function onPointerDown(down: PointerEvent): void {
    // Events that a test makes up come all at once, and all at one point.
    const isRepeat =
      down.isTrusted && last && down.timeStamp - last.upAt < REPEAT_MS && isNear(last.down, down);
    if (isRepeat && !last?.wasThere(down)) misfires.add(down);
    const wasThere = observe(down);
    const isUsedUp = !isMisfire(down) && !!onPress?.();
    if (isUsedUp) {
      down.preventDefault();
      spendPress(down);
    }
    swallowsClick = isUsedUp || isMisfire(down);
    last = { down, upAt: -Infinity, wasThere: isUsedUp ? () => false : wasThere };
  }

  function onPointerUp(up: PointerEvent): void {
    // A drag is not the first half of a double tap.
    if (up.isTrusted && last && isNear(last.down, up)) last.upAt = up.timeStamp;
  }

  function onClick(click: MouseEvent): void {
    // A key, a screen reader or a voice command may click with no pointer at all.
    if (click.detail ? swallowsClick : onPress?.()) {
      click.stopPropagation();
      click.preventDefault();
    }
    swallowsClick = false;
  }

  // The release of a press on a card may be stopped at the window. See gestureOwner.ts.
  const frame = root.ownerDocument.defaultView;
  root.addEventListener('pointerdown', onPointerDown, true);
  frame?.addEventListener('pointerup', onPointerUp, true);
  root.addEventListener('click', onClick, true);
  return () => {
    root.removeEventListener('pointerdown', onPointerDown, true);
    frame?.removeEventListener('pointerup', onPointerUp, true);
    root.removeEventListener('click', onClick, true);
  };
}
