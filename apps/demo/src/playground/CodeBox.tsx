import { useRef, useState, type ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { useCopy } from '../ui/useCopy';
import { codeOf } from './codeOf';
import type { Embed } from './embed';
import { RadioGroup } from './fields';
import { htmlOf } from './htmlOf';

type Format = 'React' | 'HTML';

const FORMATS: readonly Format[] = ['React', 'HTML'];

/** Splitting on this leaves the strings and the other values at the odd places. */
const VALUE = /('[^']*'|"[^"]*"|\b(?:\d+|false)\b)/;

const highlighted = (code: string): ReactNode[] =>
  code.split(VALUE).map((text, i) =>
    i % 2 ? (
      <span key={i} className={text.includes('://') ? 'playground-url' : undefined}>
        {text}
      </span>
    ) : (
      text
    ),
  );

export function CodeBox({ embed }: { embed: Embed }): ReactNode {
  const words = useLanguage().words.playground;
  const [format, setFormat] = useState<Format>('React');
  const code = format === 'HTML' ? htmlOf(embed, location) : codeOf(embed);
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
        <h2 className="site-unseen">{words.yourCode}</h2>
        <RadioGroup<Format>
          name="format"
          label={words.format}
          className="playground-formats"
          choices={FORMATS}
          value={format}
          onChange={setFormat}
        />
        <span aria-live="polite" data-outcome={outcome}>
          {outcome === 'copied' && words.copied}
          {outcome === 'refused' && words.selected}
        </span>
        <button
          className="site-button site-primary"
          aria-label={words.copyCode}
          onClick={selectAndCopy}
        >
          <Icon name={outcome === 'copied' ? 'tick' : 'copy'} />
          {words.copy}
        </button>
      </div>
      {/* The key keeps one format's scrolling and selection from passing to the other. */}
      <pre key={format} ref={box} tabIndex={0} role="group" aria-label={words.code}>
        <code>{highlighted(code)}</code>
      </pre>
      <p>{words.keepsNothing}</p>
    </div>
  );
}
