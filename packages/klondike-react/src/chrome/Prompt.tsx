import { useRef, type ReactNode } from 'react';
import { useFocusReturn } from '../store/hooks';
import { Reading } from './Reading';

interface PromptProps {
  title: string;
  /** A strip along the foot of the felt, which leaves the cards in view. */
  low?: boolean;
  /** For a prompt whose question the status line already shows. */
  hidesTitle?: boolean;
  buttons: ReactNode;
  children?: ReactNode;
}

/** Focus stays on the table, whose keys answer a prompt as its buttons do. */
export function Prompt({ title, low, hidesTitle, buttons, children }: PromptProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useFocusReturn(element);
  const heading = !hidesTitle && <b className="kl-title">{title}</b>;
  return (
    <div
      ref={element}
      className={`kl-prompt${low ? ' kl-low' : ''}`}
      role="group"
      aria-label={title}
    >
      {children ? (
        <Reading aria-label={title}>
          {heading}
          {children}
        </Reading>
      ) : (
        heading
      )}
      <div className="kl-answers">{buttons}</div>
    </div>
  );
}
