import type { ReactNode } from 'react';
import { reportMissingChunk } from '../store/session';
import { useTable, useView } from '../table/context';
import { useChunk } from '../table/useChunk';

/** Fetches the dialogs when one is asked for, or as soon as keys are used, to be ready for typing. */
export function DialogLoader(): ReactNode {
  const { session } = useTable();
  const dialog = useView((view) => view.dialog);
  const keysInUse = useView((view) => view.keysInUse);
  const Dialog = useChunk(
    () => import('./dialogs/Dialog'),
    dialog ?? keysInUse,
    (cause) =>
      session.act(() => {
        if (session.dialog) reportMissingChunk(session, cause);
        session.dialog = undefined;
      }),
  )?.Dialog;
  return dialog && Dialog && <Dialog key={dialog} id={dialog} />;
}
