import { useEffect, useState, type ReactNode } from 'react';
import { isCompact } from '#core/layout/fan';
import { preloadCourts } from '../cards/courts/loadCourt';
import { hasOurFaces, type Deck } from '../cards/deck';
import { useCommands } from '../store/hooks';
import { Card } from './Card';
import { useFrame } from './motion/stage';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';

const loadGlides = /* @__PURE__ */ onDemand(() => import('./motion/Glides'));
const loadCelebration = /* @__PURE__ */ onDemand(() => import('./Celebration'));

/** The cards. Until their motion has loaded, they jump to their places. */
export function CardLayer({ deck }: { deck: Deck }): ReactNode {
  const { endCelebration, reportError } = useCommands();
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const sprites = useFrame((view) => view.sprites);
  const cardName = useFrame((view) => view.words.cardName);
  const compact = useFrame((view) => isCompact(view.layout.card));
  const band = useFrame((view) => view.layout.band);
  const back = useFrame((view) => view.settings.back);
  const moves = useFrame((view) => !view.reducedMotion);
  const celebration = useFrame((view) =>
    view.overlay?.kind === 'celebration' ? view.overlay : undefined,
  );
  // If the glides fail to load, each new game tries again.
  const start = useFrame((view) => view.record.start);
  const hasBeenInView = useFrame((view) => view.hasBeenInView);
  const Glides = useChunk(loadGlides, moves && hasBeenInView && start)?.Glides;
  // Once play begins any court may turn up, so the rest are fetched before they are needed.
  const hasBegun = useFrame(({ record, board }) => record.started || !!board.controls?.held);
  const preloads = hasBeenInView && hasBegun && hasOurFaces(deck);
  useEffect(() => {
    if (preloads) return preloadCourts(Object.values(start.piles).flat());
  }, [preloads, start]);
  const Celebration = useChunk(loadCelebration, celebration, (cause) => {
    reportError('chunk-failed', cause);
    endCelebration();
  })?.Celebration;
  return (
    <>
      {layer && Glides && moves && <Glides {...{ layer, sprites }} />}
      <div ref={setLayer} className="kl-cards">
        {sprites.map((sprite, key) => (
          <Card
            key={key}
            label={sprite.named && sprite.face ? cardName(sprite.face) : undefined}
            {...{ sprite, compact, band, deck, back }}
          />
        ))}
      </div>
      {layer && Celebration && celebration?.started && (
        <Celebration {...{ layer, deck }} onDone={endCelebration} />
      )}
    </>
  );
}
