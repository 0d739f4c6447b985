import type { ReactNode } from 'react';
import { useCommands, useView } from '../store/hooks';
import { useChunk } from '../shared/useChunk';
import type { DialogContext } from './dialogs/Dialog';

/** Fetches the dialogs when one is asked for, or as soon as keys are used, to be ready for typing. */
export function DialogLoader(context: DialogContext): ReactNode {
  const commands = useCommands();
  const dialog = useView(({ overlay }) =>
    overlay?.kind === 'dialog' && overlay.id !== 'review' ? overlay.id : undefined,
  );
  const keysInUse = useView((view) => view.keysInUse);
  const Dialog = useChunk(
    () => import('./dialogs/Dialog'),
    dialog ?? keysInUse,
    commands.failDialog,
  )?.Dialog;
  return dialog && Dialog && <Dialog key={dialog} id={dialog} {...context} />;
}
