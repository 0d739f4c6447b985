import { useState, type ReactNode } from 'react';
import { isCompact } from '#core/layout/fan';
import type { Deck } from '../cards/deck';
import { Card } from './Card';
import { useTable, useView } from './context';
import { useChunk } from './useChunk';

/** The 52 cards. Until their motion has loaded, or if it never does, they jump to their places. */
export function CardLayer({ deck }: { deck: Deck }): ReactNode {
  const { session } = useTable();
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const sprites = useView((view) => view.sprites);
  const compact = useView((view) => isCompact(view.layout.card));
  const moves = useView((view) => !view.reducedMotion);
  const celebration = useView((view) => view.celebration);
  const endCelebration = (): void => session.act(() => (session.celebration = undefined));
  const Glides = useChunk(() => import('./motion/Glides'), moves)?.Glides;
  const Celebration = useChunk(
    () => import('./Celebration'),
    celebration,
    endCelebration,
  )?.Celebration;
  return (
    <>
      <div ref={setLayer} className="kl-cards">
        {sprites.map((sprite, key) => (
          <Card key={key} {...{ sprite, compact, deck }} />
        ))}
      </div>
      {layer && Glides && moves && <Glides {...{ layer, sprites }} />}
      {layer && Celebration && celebration === 'now' && (
        <Celebration {...{ layer, deck }} onDone={endCelebration} />
      )}
    </>
  );
}
