import type { ReactNode } from 'react';
import css from 'virtual:tailwind';

/** An article under Tailwind's preflight and typography. */
export default function ProseHost({ children }: { children: ReactNode }): ReactNode {
  return (
    <article className="prose">
      <style id="tailwind">{css}</style>
      {children}
    </article>
  );
}
