import { useId, type ReactNode } from 'react';
import type { Vocabulary } from '../../messages/types';
import { DialogIcon } from './DialogIcon';

/** As many as fit across a 320 px phone. */
const GAMES_SHOWN = 10;
const TIMES_SHOWN = 7;

interface RecentResultsProps {
  words: Vocabulary;
  /** The oldest first. */
  games: readonly { id: string; won: boolean; timeMs: number }[];
}

/** A row of wins and losses, and a chart of winning times. Both are lists that read as text. */
export function RecentResults({ words, games }: RecentResultsProps): ReactNode {
  const id = useId();
  const wins = games.filter(({ won }) => won).slice(-TIMES_SHOWN);
  const times = wins.map(({ timeMs }) => timeMs);
  return (
    <>
      {games.length > 0 && (
        <div className="kl-section">
          <b id={`${id}games`}>{words.recentGames}</b>
          <ol className="kl-recent" aria-labelledby={`${id}games`}>
            {games.slice(-GAMES_SHOWN).map((game) => (
              <li key={game.id} className={game.won ? 'kl-won' : undefined}>
                <DialogIcon name={game.won ? 'tick' : 'close'} />
                <span className="kl-unseen">{game.won ? words.gameWon : words.gameLost}</span>
              </li>
            ))}
          </ol>
        </div>
      )}
      {wins.length > 1 && (
        <div className="kl-section">
          <b id={`${id}times`}>{words.recentTimes}</b>
          <ol className="kl-chart" aria-labelledby={`${id}times`}>
            {wins.map(({ id: gameId, timeMs }) => (
              <li key={gameId} className={timeMs === Math.min(...times) ? 'kl-won' : undefined}>
                <span>{words.time(timeMs)}</span>
                <i style={{ height: `${(4 * timeMs) / Math.max(1, ...times)}em` }} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
