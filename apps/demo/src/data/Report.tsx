import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon';

export interface Outcome {
  isFailure: boolean;
  heading: string;
  detail: string;
}

const reveal = (note: HTMLElement | null): void => void note?.scrollIntoView({ block: 'nearest' });

/** Both regions are there from the start, since a screen reader may miss one that arrives full. */
export function Report({ outcome }: { outcome: Outcome | null }): ReactNode {
  const note = outcome && (
    <p ref={reveal}>
      <Icon name={outcome.isFailure ? 'warning' : 'tick'} />
      <b>{outcome.heading}</b> <span>{outcome.detail}</span>
    </p>
  );
  return (
    <div className="site-report">
      <div role="status">{!outcome?.isFailure && note}</div>
      <div role="alert">{outcome?.isFailure && note}</div>
    </div>
  );
}
