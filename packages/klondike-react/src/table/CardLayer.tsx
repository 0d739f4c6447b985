import { useState, type ReactNode } from 'react';
import { isCompact } from '#core/layout/fan';
import type { Deck } from '../cards/deck';
import { WinCascade, type CascadeLaunch } from '../celebration/WinCascade';
import type { Sprite } from '../store/sprites';
import { Card } from './Card';
import { useTable, useView } from './context';

/** The top card of each pile in turn, then the next, as they would be lifted off. */
function launchOrder(sprites: readonly Sprite[]): Sprite[] {
  const depth = (sprite: Sprite): number =>
    sprites.filter(({ pile, index }) => pile === sprite.pile && index > sprite.index).length;
  return [...sprites].sort((a, b) => depth(a) - depth(b) || a.x - b.x);
}

/** The 52 cards, and the celebration that throws them off the table. */
export function CardLayer({ deck }: { deck: Deck }): ReactNode {
  const { session } = useTable();
  const sprites = useView((view) => view.sprites);
  const compact = useView((view) => isCompact(view.layout.card));
  const cardWidth = useView((view) => view.layout.card.width);
  const still = useView((view) => view.reducedMotion);
  const celebrating = useView((view) => view.celebration === 'now');
  const [launched, setLaunched] = useState(0);
  if (launched && !celebrating) setLaunched(0);
  const order = celebrating ? launchOrder(sprites) : [];
  const gone = order.slice(0, launched);
  return (
    <>
      {sprites.map((sprite, key) => (
        <Card key={key} {...{ sprite, compact, deck, still }} gone={gone.includes(sprite)} />
      ))}
      {celebrating && (
        <div className="kl-celebration">
          <WinCascade
            launches={order.flatMap(({ face, x, y }): CascadeLaunch[] =>
              face ? [{ card: face, x, y }] : [],
            )}
            cardWidth={cardWidth}
            trails={session.kit.trails}
            deck={deck}
            onLaunch={(index) => setLaunched(index + 1)}
            onDone={() => session.act(() => (session.celebration = undefined))}
          />
        </div>
      )}
    </>
  );
}
