import { useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { useUpdateStatus } from './updates';
import './update.css';

interface Props {
  /** Saves the game on the table, if there is one, and says whether that worked. */
  save?(): Promise<{ ok: boolean }>;
}

/** A bar beneath the page, which covers no card and never takes the focus. */
export function UpdateOffer({ save }: Props): ReactNode {
  const words = useLanguage().words.update;
  const isReady = useUpdateStatus() === 'ready';
  const [stage, setStage] = useState<'offered' | 'unsaved' | 'declined'>('offered');
  const cameFrom = useRef<HTMLElement>(null);
  const isShown = isReady && stage !== 'declined';

  async function update(): Promise<void> {
    if (save && !(await save()).ok) setStage('unsaved');
    else location.reload();
  }

  function noteFocus({ relatedTarget, currentTarget }: FocusEvent): void {
    if (relatedTarget instanceof HTMLElement && !currentTarget.contains(relatedTarget)) {
      cameFrom.current = relatedTarget;
    }
  }

  function decline(): void {
    cameFrom.current?.focus();
    setStage('declined');
  }

  // A screen reader speaks a live region only if it was there before its text.
  return (
    <div className="site-update" aria-live="polite">
      {isShown && (
        <aside aria-label={words.label} onFocus={noteFocus}>
          <p>{stage === 'unsaved' ? words.unsaved : words.ready}</p>
          <button className="site-button site-primary" onClick={update}>
            {words.accept}
          </button>
          <button className="site-button site-later" aria-label={words.decline} onClick={decline}>
            <span>{words.decline}</span>
            <Icon name="close" />
          </button>
        </aside>
      )}
    </div>
  );
}
