import { useRef, type ReactNode } from 'react';
import { Icon } from './Icon';
import { useCopy } from './useCopy';

export function CopyLink({ href }: { href: string }): ReactNode {
  const { outcome, copy, dismiss } = useCopy(href);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button
        ref={button}
        className="site-tool"
        aria-label="Copy link to this deal"
        title="Copy link to this deal"
        // A click leaves the focus on the table, so that its keys go on working.
        onMouseDown={(event) => event.preventDefault()}
        onClick={copy}
      >
        <Icon name={outcome === 'copied' ? 'tick' : 'link'} />
        <span>Copy link</span>
      </button>
      <div aria-live="polite">
        {outcome === 'copied' && <p className="site-toast">Link to this deal copied</p>}
      </div>
      {outcome === 'refused' && (
        <label className="site-toast">
          Copy this link to share the deal
          <input
            readOnly
            autoFocus
            value={href}
            onFocus={(event) => event.target.select()}
            onBlur={dismiss}
            onKeyDown={(event) => event.key === 'Escape' && button.current?.focus()}
          />
        </label>
      )}
    </>
  );
}
