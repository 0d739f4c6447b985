import { useEffect, useState, type ReactNode } from 'react';
import { formatDate, formatNumber } from '../messages/formats';
import { addDays } from './days';
import { useView } from '../store/hooks';
import { ActionButton, useAction } from './ActionButton';
import { Figure } from './Figure';

function Countdown(): ReactNode {
  const words = useView((view) => view.words);
  const nextDayAt = useView((view) => view.nextDayAt);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span className="kl-next">{words.nextDaily(words.time(Math.max(0, nextDayAt - now)))}</span>
  );
}

/** The daily streak, beside the seven days up to today. */
export function Week(): ReactNode {
  const words = useView((view) => view.words);
  const today = useView((view) => view.today);
  const { streak, won } = useView((view) => view.stats.daily);
  return (
    <div className="kl-week">
      <dl className="kl-figures">
        <Figure label={words.statisticName('dailyStreak')} value={formatNumber(words, streak)} />
      </dl>
      {Array.from({ length: 7 }, (_, place) => addDays(today, place - 6)).map((date) => {
        const isWon = won.includes(date);
        const weekday = formatDate(words, date, { weekday: 'long' });
        return (
          <span
            key={date}
            className={isWon ? 'kl-won' : undefined}
            role="img"
            aria-label={isWon ? `${weekday}, ${words.dayWon}` : weekday}
          >
            {formatDate(words, date, { weekday: 'narrow' })}
          </span>
        );
      })}
    </div>
  );
}

/** Today's deal, or the wait for tomorrow's once it is won. */
export function NextDeal(): ReactNode {
  const words = useView((view) => view.words);
  const isDaily = useView((view) => view.isDaily);
  const isTodayWon = useView(({ stats, today }) => stats.daily.won.includes(today));
  const daily = useAction('daily');
  if (!isDaily && !daily) return null;
  return (
    <div className="kl-answers kl-tomorrow">
      {isTodayWon ? <Countdown /> : <ActionButton id="daily" label={words.playToday} />}
      {isDaily && <ActionButton id="calendar" />}
    </div>
  );
}
