import { useRef, type HTMLAttributes, type KeyboardEvent } from 'react';
import { commandFor, isComposing } from '../keys/keymap';
import { guardPresses, spendPress } from '../shared/pressGuard';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import { focusTable, type Commands, type TableContextValue } from '../store/hooks';
import type { Stage } from '../table/motion/stage';
import { findsSameCard } from '../table/pointerController';

type Handlers = Pick<
  HTMLAttributes<HTMLDivElement>,
  'onKeyDown' | 'onKeyUp' | 'onPointerDownCapture'
>;

/** A press that stops Auto or the celebration does nothing else, and nor does a double tap's second. */
function usePressGuard(table: TableContextValue, stage: Stage): void {
  useIsomorphicLayoutEffect(() => {
    const root = table.root.current;
    const felt = root?.querySelector<HTMLElement>('.kl-felt');
    if (!root || !felt) return;
    return guardPresses(root, {
      snapshot() {
        const then = stage.latest();
        return (press) => findsSameCard(felt, press, then, stage.latest());
      },
      onPress() {
        const wasRunning = table.commands.interrupt();
        if (wasRunning) focusTable(table);
        return wasRunning;
      },
    });
  }, [table, stage]);
}

/**
 * A host's dialog may listen for Escape on the document, ahead of us, as Radix's does. It stays open
 * if the key's default is prevented, so that is done earlier still whenever the table needs the key.
 */
function useEscapeFirst({ root }: TableContextValue, stage: Stage): void {
  useIsomorphicLayoutEffect(() => {
    const element = root.current;
    const frame = element?.ownerDocument.defaultView;
    if (!element || !frame) return;
    const claim = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== 'Escape' || isComposing(event) || !event.composedPath().includes(element))
        return;
      const { overlay, isAutoRunning, board, bindings, unfinishedOffer } = stage.latest();
      const putsDown =
        (board.controls?.held || unfinishedOffer) && commandFor(bindings, event) === 'escape';
      if (putsDown || isAutoRunning || (overlay && overlay.kind !== 'lost')) event.preventDefault();
    };
    frame.addEventListener('keydown', claim, true);
    return () => frame.removeEventListener('keydown', claim, true);
  }, [root, stage]);
}

/** Takes the focus once. `<Activity>` runs effects again at each reveal, which must not count. */
export function useAutoFocus(table: TableContextValue, autoFocus: boolean | undefined): void {
  const focused = useRef<TableContextValue>(undefined);
  useIsomorphicLayoutEffect(() => {
    if (autoFocus && focused.current !== table) focusTable(table);
    focused.current = autoFocus ? table : undefined;
  }, [autoFocus, table]);
}

/** Calls the host's handler, and tells whether the host has kept the key from the game. */
function isKeptByHost(event: KeyboardEvent<HTMLDivElement>, host: Handlers): boolean {
  // Escape may have been prevented on its way here, only to keep a dialog round the table open.
  let isKept = event.defaultPrevented && event.key !== 'Escape';
  const preventDefault = event.preventDefault.bind(event);
  event.preventDefault = () => {
    isKept = true;
    preventDefault();
  };
  host.onKeyDown?.(event);
  return isKept;
}

/** The host's handlers, made so that one which throws does not cost the table its input. */
function guarded(
  { onKeyDown, onKeyUp, onPointerDownCapture }: Handlers,
  { guard }: Commands,
): Handlers {
  return {
    onKeyDown: (event) => guard(() => onKeyDown?.(event)),
    onKeyUp: (event) => guard(() => onKeyUp?.(event)),
    onPointerDownCapture: (event) => guard(() => onPointerDownCapture?.(event)),
  };
}

/** The root's listeners. The host's handler for each runs first, and can cancel ours. */
export function useRootInput(table: TableContextValue, stage: Stage, handlers: Handlers): Handlers {
  const { commands } = table;
  const host = guarded(handlers, commands);
  usePressGuard(table, stage);
  useEscapeFirst(table, stage);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (isKeptByHost(event, host) || isComposing(event.nativeEvent)) return;
    const pressesButton = event.target !== event.currentTarget && /^(Enter| )$/.test(event.key);
    const { overlay, isAutoRunning } = stage.latest();
    // A key answers a question as the keys do, unless it presses one of the prompt's own buttons.
    const answers =
      overlay?.kind === 'question' &&
      (event.repeat || !event.currentTarget.querySelector('.kl-prompt :focus'));
    if (pressesButton && !answers && !isAutoRunning && overlay?.kind !== 'celebration') return;
    if (commands.pressKey(event.nativeEvent)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return {
    onKeyDown,
    onKeyUp(event): void {
      host.onKeyUp?.(event);
      // Tab went down elsewhere and comes up here, which tells it from a click or `autoFocus`.
      if (event.key === 'Tab') commands.setKeysInUse(true);
    },
    onPointerDownCapture(event): void {
      const wasPrevented = event.defaultPrevented;
      host.onPointerDownCapture?.(event);
      if (event.defaultPrevented && !wasPrevented) spendPress(event.nativeEvent);
      commands.setKeysInUse(false);
    },
  };
}
