import type { WinEvent } from 'klondike-react';
import { useRef, type ReactNode } from 'react';
import { hrefOf, titleOf, type Route } from '../address/route';
import { useLanguage, type Language } from '../language/language';
import { Icon } from '../ui/Icon';
import { ManualCopy } from '../ui/ManualCopy';
import { useCopy } from '../ui/useCopy';
import './share.css';

interface Props {
  win: WinEvent;
  /** The game that was won, with its rules. */
  route: Route;
}

function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Tells how the game went, and nothing of the cards or the moves. */
function describe({ win, route }: Props, language: Language): string {
  const { code, words } = language;
  const { timeMs, moveCount, score, helped } = win;
  return [
    words.boast(titleOf(route, language), formatTime(timeMs), moveCount),
    typeof score === 'number' && words.boastScore(score.toLocaleString(code)),
    helped && words.boastHelped,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Opens the device's share sheet, or copies the result where there is none. */
export function Share(props: Props): ReactNode {
  const language = useLanguage();
  const { words } = language;
  const text = describe(props, language);
  const url = hrefOf(props.route);
  const { outcome, copy, dismiss } = useCopy(`${text} ${url}`);
  const button = useRef<HTMLButtonElement>(null);

  async function share(): Promise<void> {
    try {
      await navigator.share({ text, url });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) await copy();
    }
  }

  return (
    <div className="site-share">
      <button ref={button} className="site-button" aria-live="polite" onClick={share}>
        <Icon name={outcome === 'copied' ? 'tick' : 'share'} />
        {outcome === 'copied' ? words.shared : words.share}
      </button>
      {outcome === 'refused' && (
        <ManualCopy
          label={words.shareByHand}
          text={`${text} ${url}`}
          onClose={dismiss}
          onEscape={() => button.current?.focus()}
        />
      )}
    </div>
  );
}
