import type { ReactNode } from 'react';
import { formatDate, variantName } from '../messages/formats';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import { useView } from '../store/hooks';
import { Figure } from './Figure';
import { gameFigures, type GameFigure } from './gameFigures';
import { Reading } from './Reading';
import { Slot } from './Slot';
import { useKeyHints } from './useKeyHints';

const loadKeyList = /* @__PURE__ */ onDemand(() => import('./KeyList'));

/** Each figure follows the store by itself, so that a tick or a move renders no other. */
function LiveFigure({ select, ...rest }: GameFigure): ReactNode {
  const value = useView(select);
  return value !== false && <Figure value={value} {...rest} />;
}

function Heading(): ReactNode {
  const words = useView((view) => view.words);
  const date = useView(({ phase, record }) => phase !== 'loading' && record.date);
  const grade = useView(({ phase, record }) => phase !== 'loading' && record.grade);
  const deal = useView(({ phase, record, isDaily }) => {
    const parts = [words.dealName(record.deal, isDaily), variantName(words, record.start.options)];
    return phase === 'loading' ? '' : parts.filter(Boolean).join(' · ');
  });
  return (
    <div className="kl-heading">
      <div>
        <b>{words.title}</b> {date && <time dateTime={date}>{formatDate(words, date)}</time>}
        {grade && <span className="kl-grade">{words.choiceName(grade)}</span>}
      </div>
      <span data-lines={deal.replaceAll(' · ', '\n')}>{deal}</span>
    </div>
  );
}

function Progress(): ReactNode {
  const label = useView((view) => view.words.homeLabel);
  const home = useView(({ game, position }) => game.table.progress(position).done);
  const total = useView(({ game, position }) => game.table.progress(position).total);
  if (total === 0) return null;
  return (
    <div className="kl-home">
      <span aria-hidden>{label}</span>
      <span aria-hidden>{home}</span>
      <progress max={total} value={home} aria-label={label} />
    </div>
  );
}

function Keys(): ReactNode {
  const KeyList = useChunk(loadKeyList, useKeyHints())?.KeyList;
  return (
    KeyList && (
      <div className="kl-key-room">
        <KeyList />
      </div>
    )
  );
}

interface PanelProps {
  slot?: ReactNode;
  /** The id of the status line, if there is one, which is read with the panel. */
  statusId?: string;
}

/** Which deal is in play, and how it stands. */
export function Panel({ slot, statusId }: PanelProps): ReactNode {
  const words = useView((view) => view.words);
  return (
    <Reading
      className="kl-side kl-panel"
      aria-label={words.standingLabel}
      aria-describedby={statusId}
    >
      {slot && <Slot render={() => slot} />}
      <Heading />
      <dl className="kl-figures">
        {gameFigures(words).map((figure, place) => (
          <LiveFigure key={place} {...figure} />
        ))}
      </dl>
      <Progress />
      <Keys />
    </Reading>
  );
}
