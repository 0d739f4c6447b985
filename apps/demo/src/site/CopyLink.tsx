import { useRef, type ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { ManualCopy } from '../ui/ManualCopy';
import { useCopy } from '../ui/useCopy';

export function CopyLink({ href }: { href: string }): ReactNode {
  const { words } = useLanguage();
  const { outcome, copy, dismiss } = useCopy(href);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button
        ref={button}
        className="site-tool"
        aria-label={words.copyLinkHint}
        title={words.copyLinkHint}
        onClick={copy}
      >
        <Icon name={outcome === 'copied' ? 'tick' : 'link'} />
        {words.copyLink}
      </button>
      <div aria-live="polite">
        {outcome === 'copied' && <p className="site-toast">{words.linkCopied}</p>}
      </div>
      {outcome === 'refused' && (
        <ManualCopy
          className="site-toast"
          label={words.copyByHand}
          text={href}
          onClose={dismiss}
          onEscape={() => button.current?.focus()}
        />
      )}
    </>
  );
}
