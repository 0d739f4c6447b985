import type { HTMLAttributes, KeyboardEvent, ReactNode } from 'react';
import { focusTable, useTable } from '../store/hooks';

/** The arrow keys scroll the text, and must not move a cursor that is out of sight. */
function keepArrows(event: KeyboardEvent): void {
  if (event.target === event.currentTarget && event.key.startsWith('Arrow')) {
    event.stopPropagation();
  }
}

/** Inside an application, only a focusable document lets a screen reader browse plain text. */
export function Reading({ className = '', ...rest }: HTMLAttributes<HTMLDivElement>): ReactNode {
  const table = useTable();
  return (
    <div
      role="document"
      tabIndex={0}
      className={`kl-reading ${className}`}
      onKeyDown={keepArrows}
      // After a click on the text, the keys should still play the game.
      onClick={(event) =>
        event.detail && event.currentTarget.matches(':focus') && focusTable(table)
      }
      {...rest}
    />
  );
}
