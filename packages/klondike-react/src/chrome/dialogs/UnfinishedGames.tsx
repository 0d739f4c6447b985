import { useId, useRef, useState, type ReactNode } from 'react';
import { formatDate, variantName } from '../../messages/formats';
import { useCommands, useView, type UnfinishedGame } from '../../store/hooks';

function Row({ game, onGone }: { game: UnfinishedGame; onGone(): void }): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const [isAsking, setAsking] = useState(false);
  const id = useId();
  const { key, source, deal, options, moveCount, timeMs } = game;
  const { unfinished } = words;
  const day = source.type === 'daily' && formatDate(words, source.date);
  const name = words.dealName(deal, !!day);
  const details = [
    isAsking && name,
    day,
    variantName(words, options),
    unfinished.progress(moveCount, words.time(timeMs)).replaceAll(' ', '\u00a0'),
  ];

  function giveUp(): void {
    onGone();
    commands.giveUpGame(key);
  }

  // The same two buttons ask and answer, so the focus stays put and a double click gives nothing up.
  return (
    <li className="kl-unfinished">
      <div id={id}>
        <b aria-live="polite">{isAsking ? words.abandonQuestion : name}</b>
        <span className="kl-note">{details.filter(Boolean).join(' · ')}</span>
      </div>
      <div className="kl-answers">
        <button
          type="button"
          className="kl-button"
          aria-describedby={id}
          onClick={isAsking ? giveUp : () => commands.resumeGame(key)}
        >
          {isAsking ? unfinished.giveUp : unfinished.resume}
        </button>
        <button
          type="button"
          className={`kl-button${isAsking ? ' kl-primary' : ''}`}
          aria-describedby={id}
          onClick={() => setAsking(!isAsking)}
        >
          {isAsking ? unfinished.keep : unfinished.giveUp}
        </button>
      </div>
    </li>
  );
}

/** The player's other games in progress, the last one played first. */
export function UnfinishedGames(): ReactNode {
  const words = useView((view) => view.words);
  const games = useView((view) => view.unfinishedGames);
  const list = useRef<HTMLUListElement>(null);
  const keepFocus = (): void => list.current?.closest<HTMLElement>('[role=dialog]')?.focus();
  if (!games.length) return <p className="kl-note">{words.unfinished.none}</p>;
  return (
    <ul ref={list} className="kl-unfinished-list">
      {games.map((game) => (
        <Row key={game.key} game={game} onGone={keepFocus} />
      ))}
    </ul>
  );
}
