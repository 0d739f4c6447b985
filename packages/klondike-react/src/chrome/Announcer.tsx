import type { ReactNode } from 'react';
import { useView } from '../store/hooks';

/** The one live region. A new element for each announcement lets the same words be said twice. */
export function Announcer(): ReactNode {
  const { text, serial } = useView((view) => view.announcement);
  return (
    <div className="kl-unseen" aria-live="polite">
      <span key={serial}>{text}</span>
    </div>
  );
}
