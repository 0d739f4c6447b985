import type { KeyboardEvent, ReactNode } from 'react';
import { ErrorBoundary } from '../shared/ErrorBoundary';
import { isElement } from '../shared/pressGuard';
import { useCommands, useView, type WinEvent } from '../store/hooks';

/** Places in the table for content of your own. One that throws is left out and reported. */
export interface Slots<Options = unknown> {
  /**
   * Shown in the result of a win, above its buttons.
   * @example result: (win) => <Share {...win} />
   */
  result?(win: WinEvent<Options>): ReactNode;
  /** Shown at the start of the panel. On a phone it has room for a small logo. */
  panel?: ReactNode;
}

/** Letters typed in a host's field must not play cards. */
function keepTyping(event: KeyboardEvent): void {
  // The field may be slotted in, or lie within a web component, and only the path leads to both.
  const [field] = event.nativeEvent.composedPath();
  const isTyping = isElement(field) && field.matches('input, textarea, select, [contenteditable]');
  if (isTyping && event.key !== 'Escape') event.stopPropagation();
}

/** A component of its own, so that the host's function is called beneath the error boundary. */
const Content = ({ render }: { render(): ReactNode }): ReactNode => render();

export function Slot({ render }: { render(): ReactNode }): ReactNode {
  const commands = useCommands();
  const start = useView((view) => view.record.start);
  return (
    <div className="kl-host" onKeyDown={keepTyping}>
      <ErrorBoundary
        resetKey={start}
        onError={(cause) => commands.reportError('slot-failed', cause)}
      >
        <Content render={render} />
      </ErrorBoundary>
    </div>
  );
}
