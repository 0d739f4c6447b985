import type { ReactNode } from 'react';
import { useView } from '../table/context';

export function StatusLine(): ReactNode {
  const status = useView((view) => view.status);
  const notSaved = useView(({ saveState, options, words }) => {
    const fails = saveState === 'failed' || (saveState === 'off' && options.persistence !== null);
    return fails && words.notSaved;
  });
  return (
    <div className="kl-status">
      {/* The announcer says the same with the cards' full names, and once is enough. */}
      <span role="status" aria-live="off" dir="auto">
        {status}
      </span>
      {notSaved && <span className="kl-warning">{notSaved}</span>}
    </div>
  );
}
