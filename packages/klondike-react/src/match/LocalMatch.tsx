import type { PlayerId } from '#core/cards/card';
import { useEffect, useRef, type ReactNode } from 'react';
import { useHydrated } from '../shared/useHydrated';
import type { LocalProps } from './types';
import { useLocalMatch } from './useLocalMatch';
import { useScreenGuard } from './useScreenGuard';

const CONTROLS: string = 'button:enabled, a[href], input:enabled, select:enabled, [tabindex="0"]';

/** Stands in for the table while the device changes hands. */
function PassScreen({ player, reveal }: { player: PlayerId; reveal(): void }): ReactNode {
  return (
    <div className="kl-pass">
      <p>Pass the device to {player}</p>
      <button type="button" onClick={reveal}>
        Show {player}’s cards
      </button>
    </div>
  );
}

/** A match on this device, against bots or hot-seat. */
export function LocalMatch<State, Move, View>(props: LocalProps<State, Move, View>): ReactNode {
  const { children, seed, renderPass = (pass) => <PassScreen {...pass} /> } = props;
  const screen = useLocalMatch(props);
  const isPassing = 'pass' in screen;
  const guard = useScreenGuard(isPassing);

  // A server would deal other cards than the browser, so without a seed it draws none.
  const canDraw = useHydrated() || seed !== undefined;

  // Swapping screens removes the focused element, and React reports no blur for that.
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    const element = root.current;
    if (!element || !hadFocus.current || element.querySelector(':focus')) return;
    // On the table, the first control might be a move that a second Enter would make.
    const control = isPassing ? element.querySelector<HTMLElement>(CONTROLS) : null;
    (control ?? element).focus({ preventScroll: true });
  }, [isPassing]);

  return (
    <div
      ref={root}
      className="kl-surface-screen"
      tabIndex={-1}
      onFocus={() => (hadFocus.current = true)}
      onBlur={() => (hadFocus.current = false)}
      {...guard}
      // No held key may reveal the next hand, wherever it was first pressed.
      onKeyDown={(event) => isPassing && event.repeat && event.preventDefault()}
    >
      {canDraw && isPassing && renderPass(screen.pass)}
      {canDraw && !isPassing && children(screen.seat)}
    </div>
  );
}
