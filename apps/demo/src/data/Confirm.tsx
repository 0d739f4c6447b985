import { useId, type MouseEvent, type ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { showModal } from '../ui/showModal';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  isDestructive?: boolean;
  onAnswer(isConfirmed: boolean): void;
  children: ReactNode;
}

/** The second half of a double click on the button that asked is no answer. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** Asks before something that cannot be undone. Cancel comes first, and so has the focus. */
export function Confirm({ title, action, isDestructive, onAnswer, children }: Props): ReactNode {
  const { words } = useLanguage();
  const id = useId();
  return (
    <dialog
      ref={showModal}
      className="site-message site-dialog"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={id}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === 'yes')}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div id={id} className="site-consequences">
        {children}
      </div>
      <form method="dialog" className="site-answers" onClick={ignoreDoubleClick}>
        <button className="site-button">{words.data.cancel}</button>
        <button
          className={`site-button ${isDestructive ? 'site-danger' : 'site-primary'}`}
          value="yes"
        >
          {action}
        </button>
      </form>
    </dialog>
  );
}
