import { useEffect, useState, type ReactNode } from 'react';
import { reportMissingChunk } from '../store/session';
import { useTable, useView } from '../table/context';
import type * as Dialogs from './dialogs/Dialog';

/** Fetches the dialogs when one is asked for, or as soon as keys are used, to be ready for typing. */
export function DialogLoader(): ReactNode {
  const { session } = useTable();
  const dialog = useView((view) => view.dialog);
  const isWanted = useView((view) => view.keysInUse || !!view.dialog);
  const [loaded, setLoaded] = useState<typeof Dialogs>();
  useEffect(() => {
    if (!isWanted || loaded) return;
    import('./dialogs/Dialog').then(setLoaded, (cause: unknown) =>
      session.act(() => {
        if (session.dialog) reportMissingChunk(session, cause);
        session.dialog = undefined;
      }),
    );
  }, [isWanted, dialog, loaded, session]);
  return dialog && loaded && <loaded.Dialog key={dialog} id={dialog} />;
}
