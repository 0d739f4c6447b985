import type { ReactNode } from 'react';

interface Props {
  heading: string;
  children: ReactNode;
}

const focus = (heading: HTMLElement | null): void => heading?.focus();

/** Stands in for a page that can't be shown. It takes the focus, so a screen reader starts here. */
export function Message({ heading, children }: Props): ReactNode {
  return (
    <div className="site-felt">
      <section className="site-message">
        <h2 ref={focus} tabIndex={-1}>
          {heading}
        </h2>
        {children}
      </section>
    </div>
  );
}
