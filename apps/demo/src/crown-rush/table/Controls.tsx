import { Cards } from 'klondike-core';
import { PlayingCard } from 'klondike-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { crownRush, mustDiscard, type Move } from '../rules';
import { useWords } from '../words/useWords';
import type { Layout, Spot } from './layout';
import type { Seat } from './seat';

interface ControlsProps {
  seat: Seat;
  layout: Layout;
  statusId: string;
}

/** A button over each pile and each place in the hand. They stay put, so focus does too. */
export function Controls({ seat, layout, statusId }: ControlsProps): ReactNode {
  const words = useWords();
  const { hand, discards, stockCount } = seat.view;
  const top = Cards.topOf(discards);
  const isMyTurn = seat.turn === seat.viewerId;
  const isDiscarding = mustDiscard(seat.view);

  // Focus goes to the card just drawn, and back to the stock after the discard.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest('.cr')) return;
    const buttons = [...(group.current?.querySelectorAll('button') ?? [])];
    buttons.at(isDiscarding ? -1 : 0)?.focus({ preventScroll: true });
  }, [isDiscarding]);

  const control = (key: string, spot: Spot, move: Move, name: string, caption = ''): ReactNode => (
    <button
      key={key}
      type="button"
      className="cr-slot"
      style={{ left: spot.x, top: spot.y }}
      data-move={move.type}
      data-open={isMyTurn && crownRush.whyIllegal(seat.view, move) === undefined}
      aria-label={name}
      aria-keyshortcuts={key}
      onClick={() => seat.play(move)}
    >
      {move.type === 'draw' && stockCount > 0 && (
        <span className="cr-stock" aria-hidden>
          <PlayingCard card={{ id: 'stock' }} width={layout.cardWidth} />
        </span>
      )}
      <span className="cr-caption" aria-hidden>
        <kbd>{key}</kbd>
        {caption}
      </span>
    </button>
  );

  const drawName = words.drawFrom(stockCount);
  const takeName = top ? words.takeCard(words.card(top)) : words.takeNothing;
  return (
    <div ref={group} role="group" aria-label={words.yourMoves} aria-describedby={statusId}>
      {control('D', layout.stock, { type: 'draw' }, drawName, `${words.draw} · ${stockCount}`)}
      {control('T', layout.discard, { type: 'take' }, takeName, words.take)}
      <div role="group" aria-label={words.yourHand(hand.map(words.card).join(', '))}>
        {hand.map((card, index) =>
          control(
            String(index + 1),
            layout.hand(index, hand.length),
            { type: 'discard', id: card.id },
            words.discardCard(words.card(card)),
          ),
        )}
      </div>
    </div>
  );
}
