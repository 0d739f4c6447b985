import type { ReactNode } from 'react';
import { formatNumber } from '../messages/formats';
import { StrokeIcon } from '../shared/Icon';
import { useView } from '../store/hooks';
import { Styles } from '../styles/Styles';
import { Week } from './DailyResult';
import { Figure } from './Figure';
import css from './result.css?inline';

export { NextDeal } from './DailyResult';

const TROPHY =
  'M7 4h10v5a5 5 0 0 1-10 0zm0 2H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6m-4 0h8';

/** A win's figures beside the player's bests, and the streak. */
export function ResultDetails(): ReactNode {
  const words = useView((view) => view.words);
  const { id, moveCount, timeMs, helped, deal } = useView((view) => view.record);
  const score = useView((view) => view.position.score);
  const stats = useView((view) => view.stats);
  const isDaily = useView((view) => view.isDaily);
  const setsBests = !helped && deal !== null;
  const number = (value: number): string => formatNumber(words, value);

  function compared(
    label: string,
    [name, value]: ['score' | 'moveCount' | 'timeMs', number],
    best: number | null | undefined,
    format: (value: number) => string,
  ): ReactNode {
    const wasReached = stats.recent.some(
      (game) => game.id !== id && game.won && game[name] === value,
    );
    const isNewBest = setsBests && value === best && !wasReached;
    return (
      <Figure label={label} value={format(value)}>
        {typeof best === 'number' && (
          <dd className={isNewBest ? 'kl-best kl-new-best' : 'kl-best'}>
            {isNewBest ? words.newBest : words.best(format(best))}
          </dd>
        )}
      </Figure>
    );
  }

  return (
    <>
      <Styles css={css} />
      <span className="kl-trophy">
        <StrokeIcon path={TROPHY} />
      </span>
      <dl className="kl-figures kl-result">
        {score !== undefined &&
          compared(words.scoreLabel, ['score', score], stats.bestScore, number)}
        {compared(words.movesLabel, ['moveCount', moveCount], stats.fewestMoves, number)}
        {compared(words.timeLabel, ['timeMs', timeMs], stats.bestTimeMs, words.time)}
      </dl>
      {!isDaily && stats.won > 0 && (
        <dl className="kl-figures kl-streaks">
          <Figure label={words.statisticName('streak')} value={number(stats.streak)} />
          <Figure label={words.wonLabel} value={words.wonOfPlayed(stats.won, stats.played)} />
          {stats.balance !== undefined && (
            <Figure label={words.statisticName('balance')} value={number(stats.balance)} />
          )}
        </dl>
      )}
      {isDaily && <Week />}
    </>
  );
}
