import { formatNumber } from '../messages/formats';
import type { Vocabulary } from '../messages/types';
import type { TableView } from '../store/hooks';

export interface GameFigure {
  label: string;
  className?: string;
  /** The figure is left out while this gives `false`. */
  select(view: TableView): string | number | false;
}

function verdictOf({ settings, hasAssist, phase, verdict, words }: TableView): string | false {
  const isSure = phase === 'finishing' || phase === 'won';
  return (
    settings.showVerdict &&
    hasAssist &&
    words.verdicts[isSure ? 'winnable' : (verdict ?? 'thinking')]
  );
}

/** The figures that say how the game stands. */
export const gameFigures = (words: Vocabulary): GameFigure[] => [
  {
    label: words.scoreLabel,
    select: ({ position: { score } }) => score !== undefined && formatNumber(words, score),
  },
  { label: words.movesLabel, select: ({ record }) => record.moveCount },
  {
    label: words.timeLabel,
    select: ({ settings, timeMs }) => settings.clock && words.time(timeMs),
  },
  {
    label: words.wonLabel,
    className: 'kl-wins',
    select: ({ stats: { won, played } }) => won > 0 && words.wonOfPlayed(won, played),
  },
  {
    label: words.statisticName('dailyStreak'),
    className: 'kl-wins',
    select: ({ isDaily, stats: { daily } }) => isDaily && daily.streak > 0 && daily.streak,
  },
  { label: words.verdictLabel, select: verdictOf },
];
