import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  /** Set for bad news, which is then spoken at once. */
  role?: 'alert';
  children?: ReactNode;
}

/** A message in the middle of the bare felt. */
export function Panel({ title, role, children }: PanelProps): ReactNode {
  return (
    <div className="cr-centre">
      <div className="cr-panel" role={role}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
