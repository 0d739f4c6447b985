import type { ReactNode } from 'react';

export default function ProseHost({ children }: { children: ReactNode }): ReactNode {
  return <article className="prose">{children}</article>;
}
