import { useId, useState, type ReactNode } from 'react';
import { Button } from './Panel';
import { useWords } from './words/useWords';

export interface LeaveProps {
  /** What would be lost. If it is given, the player is asked first. */
  warning?: string;
  onLeave(): void;
}

function showModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

export function LeaveButton({ warning, onLeave }: LeaveProps): ReactNode {
  const words = useWords();
  const [isAsking, setAsking] = useState(false);
  const id = useId();
  return (
    <>
      <Button onClick={() => (warning ? setAsking(true) : onLeave())}>{words.leave}</Button>
      {isAsking && (
        <dialog
          ref={showModal}
          className="cr-panel cr-dialog"
          role="alertdialog"
          aria-labelledby={`${id}-title`}
          aria-describedby={id}
          onClose={() => setAsking(false)}
        >
          <h2 id={`${id}-title`}>{words.leaveTitle}</h2>
          <p id={id}>{warning}</p>
          <form method="dialog" className="cr-actions">
            <button className="cr-button cr-main">{words.stay}</button>
            <Button onClick={onLeave}>{words.endMatch}</Button>
          </form>
        </dialog>
      )}
    </>
  );
}
