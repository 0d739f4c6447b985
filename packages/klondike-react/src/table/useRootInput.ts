import { useRef, type HTMLAttributes, type KeyboardEvent } from 'react';
import { interrupt } from '../store/intents';
import { pressKey } from '../store/keyboard';
import { focusTable, type TableContext } from './context';

type Handlers = Pick<
  HTMLAttributes<HTMLDivElement>,
  'onKeyDown' | 'onKeyUp' | 'onPointerDownCapture' | 'onClickCapture'
>;

/** The root's listeners. The host's handler for each runs first, and can cancel ours. */
export function useRootInput(table: TableContext, host: Handlers): Handlers {
  const { session } = table;
  /** The press stopped Auto or the celebration, so its click must do nothing more. */
  const spent = useRef(false);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    host.onKeyDown?.(event);
    spent.current = false;
    if (event.defaultPrevented || event.nativeEvent.isComposing) return;
    const pressesButton = event.target !== event.currentTarget && /^(Enter| )$/.test(event.key);
    // The button that asked may still have the focus, and pressing it again would be a yes.
    const isNoYes =
      session.question &&
      (event.repeat ||
        (event.key === ' ' && !event.currentTarget.querySelector('.kl-prompt :focus')));
    if (pressesButton && !isNoYes && !session.auto && !session.celebration) return;
    if (session.act(() => pressKey(session, event.nativeEvent))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return {
    onKeyDown,
    onKeyUp(event): void {
      host.onKeyUp?.(event);
      // Tab went down elsewhere and comes up here, which tells it from a click or `autoFocus`.
      if (event.key === 'Tab') session.act(() => (session.keysInUse = true));
    },
    onPointerDownCapture(event): void {
      host.onPointerDownCapture?.(event);
      session.act(() => {
        session.keysInUse = false;
        spent.current = interrupt(session);
      });
      if (!spent.current) return;
      event.preventDefault();
      focusTable(table);
    },
    onClickCapture(event): void {
      host.onClickCapture?.(event);
      // A screen reader may click with no pointer at all.
      if (event.detail ? spent.current : session.act(() => interrupt(session))) {
        event.stopPropagation();
      }
      spent.current = false;
    },
  };
}
