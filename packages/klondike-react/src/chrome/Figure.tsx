import type { ReactNode } from 'react';

interface FigureProps {
  label: string;
  value: string | number;
  className?: string;
  /** Further `dd` elements. */
  children?: ReactNode;
}

/**
 * A labelled value in a `dl`. A browser that translates the page swaps text nodes for its own, and
 * React recovers from that only where the text is an element's one child. So, here and in the rest
 * of the chrome, text that changes never has a sibling.
 */
export const Figure = ({ label, value, className = '', children }: FigureProps): ReactNode => (
  <div className={`kl-figure ${className}`}>
    <dt>{label}</dt>
    <dd>{value}</dd>
    {children}
  </div>
);
