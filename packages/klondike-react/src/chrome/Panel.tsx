import type { ReactNode } from 'react';
import { pileOf } from '#core/solitaire/piles';
import { hasAssist } from '../store/session';
import type { View } from '../store/view';
import { useView } from '../table/context';
import { useChunk } from '../table/useChunk';

export const Figure = ({ label, kind = '', children }: FigureProps): ReactNode => (
  <div className={`kl-figure ${kind}`}>
    <dt>{label}</dt>
    <dd>{children}</dd>
  </div>
);

interface FigureProps {
  label: string;
  kind?: string;
  children: ReactNode;
}

/** Components of their own, so that a tick or a move renders a few characters and no more. */
const Time = (): ReactNode => useView((view) => view.words.time(view.shownTimeMs));
const Moves = (): ReactNode => useView((view) => view.record.moveCount);

const cardsHome = ({ layout, position }: View): number =>
  layout.piles.flatMap(({ pile, role }) => (role === 'home' ? pileOf(position, pile) : [])).length;

function Progress(): ReactNode {
  const label = useView((view) => view.words.homeLabel);
  const home = useView(cardsHome);
  return (
    <div className="kl-home">
      <span aria-hidden>{label}</span>
      <span aria-hidden>{home}</span>
      <progress max={52} value={home} aria-label={label} />
    </div>
  );
}

/** No panel beside a shorter felt has room for the keys, so they are not fetched for one. */
const KEYS_FROM_HEIGHT = 600;

function Keys(): ReactNode {
  const mayFit = useView(({ size }) => !!size && size.height >= KEYS_FROM_HEIGHT);
  const KeyList = useChunk(() => import('./KeyList'), mayFit)?.KeyList;
  return KeyList && <KeyList />;
}

export function Panel(): ReactNode {
  const words = useView((view) => view.words);
  const showsClock = useView((view) => view.settings.clock);
  const wins = useView(({ stats }) => words.wonOfPlayed(stats.won, stats.played));
  const deal = useView(({ phase, record, pin, kit }) => {
    const variant = words.variant(kit.game.variantOf(record.start));
    return phase === 'loading' ? '' : `${words.dealName(record.deal, !!pin.isDaily)} · ${variant}`;
  });
  const verdict = useView((view) => {
    const isShown = view.settings.showVerdict && hasAssist(view);
    const isSure = view.phase === 'finishing' || view.phase === 'won';
    return isShown && words.verdicts[isSure ? 'winnable' : (view.verdict ?? 'thinking')];
  });
  return (
    <>
      <div className="kl-heading">
        <b>{words.title}</b>
        <span>{deal}</span>
      </div>
      <dl className="kl-figures">
        <Figure label={words.movesLabel}>
          <Moves />
        </Figure>
        {showsClock && (
          <Figure label={words.timeLabel}>
            <Time />
          </Figure>
        )}
        <Figure label={words.wonLabel} kind="kl-wins">
          {wins}
        </Figure>
        {verdict && (
          <Figure label={words.verdictLabel} kind="kl-verdict-figure">
            {verdict}
          </Figure>
        )}
      </dl>
      <Progress />
      <Keys />
    </>
  );
}
