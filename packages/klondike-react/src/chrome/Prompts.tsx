import { useRef, type ReactNode } from 'react';
import { answer } from '../store/keyboard';
import { useFocusReturn, useTable, useView } from '../table/context';
import { ActionButton } from './ActionButton';
import { Figure } from './Panel';

interface PromptProps {
  title: string;
  /** A strip along the foot of the felt, which leaves the cards in view. */
  low?: boolean;
  children: ReactNode;
}

/** Focus stays on the table, whose keys answer a prompt as its buttons do. */
function Prompt({ title, low, children }: PromptProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useFocusReturn(element);
  return (
    <div
      ref={element}
      className={`kl-prompt${low ? ' kl-low' : ''}`}
      role="group"
      aria-label={title}
    >
      {!low && <b>{title}</b>}
      {children}
    </div>
  );
}

function Result(): ReactNode {
  const words = useView((view) => view.words);
  const { moveCount, timeMs, helped } = useView((view) => view.record);
  const stats = useView((view) => view.stats);
  return (
    <Prompt title={words.winTitle}>
      {helped && <span>{words.helpedWin}</span>}
      <dl className="kl-figures">
        <Figure label={words.movesLabel}>{moveCount}</Figure>
        <Figure label={words.timeLabel}>{words.time(timeMs)}</Figure>
        <Figure label={words.wonLabel}>{words.wonOfPlayed(stats.won, stats.played)}</Figure>
      </dl>
      <ActionButton id="newGame" primary />
    </Prompt>
  );
}

/** Whichever one thing the table has to ask or to show. */
export function Prompts(): ReactNode {
  const { session } = useTable();
  const words = useView((view) => view.words);
  const question = useView((view) => view.question);
  const loadFailed = useView((view) => view.saveState === 'load-failed');
  const isDaily = useView((view) => view.pin.isDaily);
  const showsResult = useView((view) => view.phase === 'won' && !view.celebration && !view.dialog);
  const offersWayOut = useView((view) => view.offersWayOut);
  const canRewind = useView((view) => view.actions.some((a) => a.id === 'rewind' && a.enabled));
  if (loadFailed) {
    return (
      <Prompt key="load" title={words.loadFailed}>
        <ActionButton id="retryLoad" primary />
        <ActionButton id="playUnsaved" />
        {isDaily && <ActionButton id="newGame" />}
      </Prompt>
    );
  }
  if (question) {
    return (
      <Prompt key="question" title={words.abandonQuestion}>
        <ActionButton id={question} primary />
        <button
          type="button"
          className="kl-button"
          onClick={() => session.act(() => answer(session, false))}
        >
          {words.keepPlaying}
        </button>
      </Prompt>
    );
  }
  if (offersWayOut) {
    return (
      <Prompt key="lost" title={words.actions.verdict} low>
        {canRewind && <ActionButton id="rewind" primary />}
        <ActionButton id="newGame" />
      </Prompt>
    );
  }
  return showsResult && <Result />;
}
