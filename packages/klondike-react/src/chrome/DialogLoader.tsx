import type { ReactNode } from 'react';
import { useCommands, useView } from '../store/hooks';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import type { DialogContext } from './dialogs/Dialog';

const loadDialog = /* @__PURE__ */ onDemand(() => import('./dialogs/Dialog'));

/** Fetches the dialogs when one is asked for, or as soon as keys are used, to be ready for typing. */
export function DialogLoader(context: DialogContext): ReactNode {
  const commands = useCommands();
  const dialog = useView(({ overlay }) =>
    overlay?.kind === 'dialog' && overlay.id !== 'review' && overlay.id !== 'showMe'
      ? overlay.id
      : undefined,
  );
  const keysInUse = useView((view) => view.keysInUse);
  const Dialog = useChunk(loadDialog, dialog ?? keysInUse, commands.failDialog)?.Dialog;
  return dialog && Dialog && <Dialog key={dialog} id={dialog} {...context} />;
}
