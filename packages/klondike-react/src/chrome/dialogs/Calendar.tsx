import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/formats';
import { useCommands, useView } from '../../store/hooks';
import { Figure } from '../Figure';
import { MonthGrid } from './MonthGrid';

/** The daily streak, and a month of days from which any past one can be played. */
export function Calendar(): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const today = useView((view) => view.today);
  const dateInPlay = useView((view) => view.record.date);
  const unfinished = useView((view) => view.unfinishedDays);
  const { streak, bestStreak, won } = useView((view) => view.stats.daily);

  return (
    <>
      <dl className="kl-figures kl-tiles kl-calendar-side">
        <Figure label={words.statisticName('dailyStreak')} value={formatNumber(words, streak)} />
        <Figure label={words.statisticName('bestStreak')} value={formatNumber(words, bestStreak)} />
        <Figure label={words.statisticName('daysWon')} value={formatNumber(words, won.length)} />
      </dl>
      <MonthGrid
        words={words}
        today={today}
        initialDate={dateInPlay ?? today}
        won={won}
        unfinished={unfinished.map(({ date }) => date)}
        onPlay={commands.openDay}
      />
      <p className="kl-note">{words.calendarHelp}</p>
    </>
  );
}
