import { useRef, type ReactNode } from 'react';
import { Icon } from '../site/Icon';
import { useCopy } from '../site/useCopy';

/** Splitting on this leaves the strings and the other values at the odd places. */
const VALUE = /('[^']*'|"[^"]*"|\b(?:\d+|false)\b)/;

export function CodeBox({ code }: { code: string }): ReactNode {
  const { outcome, copy } = useCopy(code);
  const box = useRef<HTMLPreElement>(null);

  function selectAndCopy(): void {
    // Where the clipboard is refused, the selection is there to copy by hand.
    if (box.current) getSelection()?.selectAllChildren(box.current);
    void copy();
  }

  return (
    <div className="playground-code">
      <div className="playground-code-bar">
        <h2>Your code</h2>
        <span aria-live="polite">
          {outcome === 'copied' && 'Copied'}
          {outcome === 'refused' && 'Selected: copy it by hand'}
        </span>
        <button className="site-button site-primary" aria-label="Copy code" onClick={selectAndCopy}>
          <Icon name={outcome === 'copied' ? 'tick' : 'copy'} />
          Copy
        </button>
      </div>
      <pre ref={box} tabIndex={0} role="group" aria-label="Code">
        <code>
          {code.split(VALUE).map((text, i) => (i % 2 ? <span key={i}>{text}</span> : text))}
        </code>
      </pre>
      <p>The table here keeps nothing. Yours will save its game in localStorage.</p>
    </div>
  );
}
