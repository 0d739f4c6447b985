import type { HighCardMove, HighCardView } from '#core/match/testing/highCard';
import type { CSSProperties, ReactNode } from 'react';
import { PlayingCard } from '../../cards/PlayingCard';
import type { GameViewProps } from '../types';

const FELT: CSSProperties = {
  display: 'grid',
  gap: 14,
  justifyItems: 'center',
  padding: 20,
  background: '#14593a',
  color: '#fff',
  font: '15px system-ui, sans-serif',
};
const ROW: CSSProperties = { display: 'flex', gap: 8, minHeight: 56 };
const BARE: CSSProperties = { padding: 0, border: 0, background: 'none', cursor: 'pointer' };

/** A plain view of High Card, for the stories. */
export function HighCardTable(seat: GameViewProps<HighCardMove, HighCardView>): ReactNode {
  const { viewerId, turn, winners, view, refusal, play } = seat;
  const progress = winners ? `Won by ${winners.join(' and ')}.` : `${turn} to show a card.`;
  return (
    <div style={FELT}>
      <div style={ROW}>
        {view.others.flatMap(({ cards }) =>
          cards.map((card) => <PlayingCard key={card.id} card={card} width={40} forceBack />),
        )}
      </div>
      <div style={ROW}>
        {view.shown.map((card) => (
          <PlayingCard key={card.id} card={card} width={40} />
        ))}
      </div>
      <div role="status">{refusal?.reason ?? progress}</div>
      <div style={ROW}>
        {view.hand.map((card) => (
          <button key={card.id} style={BARE} onClick={() => play({ type: 'show', id: card.id })}>
            <PlayingCard card={card} width={64} />
          </button>
        ))}
      </div>
      <button onClick={() => play({ type: 'redraw' })}>Redraw for {viewerId}</button>
    </div>
  );
}
