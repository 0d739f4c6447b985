import { useState, type ReactNode } from 'react';
import { isCompact } from '#core/layout/fan';
import type { Deck } from '../cards/deck';
import { useCommands } from '../store/hooks';
import { Card } from './Card';
import { useFrame } from './motion/stage';
import { useChunk } from '../shared/useChunk';

/** The cards. Until their motion has loaded, they jump to their places. */
export function CardLayer({ deck }: { deck: Deck }): ReactNode {
  const { endCelebration, reportError } = useCommands();
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const sprites = useFrame((view) => view.sprites);
  const cardName = useFrame((view) => view.words.cardName);
  const compact = useFrame((view) => isCompact(view.layout.card));
  const back = useFrame((view) => view.settings.back);
  const moves = useFrame((view) => !view.reducedMotion);
  const celebration = useFrame((view) =>
    view.overlay?.kind === 'celebration' ? view.overlay : undefined,
  );
  // If the glides fail to load, each new game tries again.
  const start = useFrame((view) => view.record.start);
  const Glides = useChunk(() => import('./motion/Glides'), moves && start)?.Glides;
  const Celebration = useChunk(
    () => import('./Celebration'),
    celebration,
    (cause) => {
      reportError('chunk-failed', cause);
      endCelebration();
    },
  )?.Celebration;
  return (
    <>
      <div ref={setLayer} className="kl-cards">
        {sprites.map((sprite, key) => (
          <Card
            key={key}
            label={sprite.named && sprite.face ? cardName(sprite.face) : undefined}
            {...{ sprite, compact, deck, back }}
          />
        ))}
      </div>
      {layer && Glides && moves && <Glides {...{ layer, sprites }} />}
      {layer && Celebration && celebration?.started && (
        <Celebration {...{ layer, deck }} onDone={endCelebration} />
      )}
    </>
  );
}
