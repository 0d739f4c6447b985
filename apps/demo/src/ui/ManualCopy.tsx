import type { ReactNode } from 'react';

interface Props {
  label: string;
  text: string;
  className?: string;
  onClose(): void;
  onEscape(): void;
}

/** Shows text ready selected, for a browser that denies the page its clipboard. */
export function ManualCopy({ label, text, className = '', onClose, onEscape }: Props): ReactNode {
  return (
    <label className={`site-manual-copy ${className}`}>
      {label}
      <input
        readOnly
        autoFocus
        value={text}
        onFocus={({ target }) => {
          target.select();
          target.scrollIntoView({ block: 'nearest' });
        }}
        onBlur={onClose}
        onKeyDown={(event) => event.key === 'Escape' && onEscape()}
      />
    </label>
  );
}
