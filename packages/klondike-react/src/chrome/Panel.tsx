import type { ReactNode } from 'react';
import { formatDate, formatNumber, variantName } from '../messages/formats';
import { useChunk } from '../shared/useChunk';
import { useView, type TableView } from '../store/hooks';
import { Figure } from './Figure';
import { Slot } from './Slot';
import { useKeyHints } from './useKeyHints';

interface LiveFigureProps {
  label: string;
  className?: string;
  /** The figure is left out while this gives `false`. */
  select(view: TableView): string | number | false;
}

/** Each figure follows the store by itself, so that a tick or a move renders no other. */
function LiveFigure({ select, ...rest }: LiveFigureProps): ReactNode {
  const value = useView(select);
  return value !== false && <Figure value={value} {...rest} />;
}

function verdictOf({ settings, hasAssist, phase, verdict, words }: TableView): string | false {
  const isSure = phase === 'finishing' || phase === 'won';
  return (
    settings.showVerdict &&
    hasAssist &&
    words.verdicts[isSure ? 'winnable' : (verdict ?? 'thinking')]
  );
}

function Heading(): ReactNode {
  const words = useView((view) => view.words);
  const date = useView(({ phase, record }) => phase !== 'loading' && record.date);
  const deal = useView(({ phase, record, isDaily }) => {
    const parts = [words.dealName(record.deal, isDaily), variantName(words, record.start.options)];
    return phase === 'loading' ? '' : parts.filter(Boolean).join(' · ');
  });
  return (
    <div className="kl-heading">
      <div>
        <b>{words.title}</b>
        {date && <time dateTime={date}>{formatDate(words, date)}</time>}
      </div>
      <span data-lines={deal.replaceAll(' · ', '\n')}>{deal}</span>
    </div>
  );
}

function Progress(): ReactNode {
  const label = useView((view) => view.words.homeLabel);
  const home = useView(({ game, position }) => game.table.progress(position).done);
  const total = useView(({ game, position }) => game.table.progress(position).total);
  return (
    <div className="kl-home">
      <span aria-hidden>{label}</span>
      <span aria-hidden>{home}</span>
      <progress max={total} value={home} aria-label={label} />
    </div>
  );
}

function Keys(): ReactNode {
  const KeyList = useChunk(() => import('./KeyList'), useKeyHints())?.KeyList;
  return (
    KeyList && (
      <div className="kl-key-room">
        <KeyList />
      </div>
    )
  );
}

/** Which deal is in play, and how it stands. */
export function Panel({ slot }: { slot?: ReactNode }): ReactNode {
  const words = useView((view) => view.words);
  return (
    <div className="kl-side kl-panel">
      {slot && <Slot render={() => slot} />}
      <Heading />
      <dl className="kl-figures">
        <LiveFigure
          label={words.scoreLabel}
          select={({ position: { score } }) => score !== undefined && formatNumber(words, score)}
        />
        <LiveFigure label={words.movesLabel} select={({ record }) => record.moveCount} />
        <LiveFigure
          label={words.timeLabel}
          select={({ settings, timeMs }) => settings.clock && words.time(timeMs)}
        />
        <LiveFigure
          label={words.wonLabel}
          className="kl-wins"
          select={({ stats: { won, played } }) => won > 0 && words.wonOfPlayed(won, played)}
        />
        <LiveFigure
          label={words.statisticName('dailyStreak')}
          className="kl-wins"
          select={({ isDaily, stats: { daily } }) => isDaily && daily.streak > 0 && daily.streak}
        />
        <LiveFigure label={words.verdictLabel} select={verdictOf} />
      </dl>
      <Progress />
      <Keys />
    </div>
  );
}
