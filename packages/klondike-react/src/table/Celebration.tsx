import { useEffect, type ReactNode } from 'react';
import type { Deck } from '../cards/deck';
import { Cascade, type CascadeLaunch } from '../celebration/WinCascade';
import type { Sprite } from '#core/layout/sprites';
import { useFrame } from './motion/stage';

/** The top card of each pile in turn, then the next, as they would be lifted off. */
function launchOrder(sprites: readonly Sprite[]): Sprite[] {
  const depth = (sprite: Sprite): number =>
    sprites.filter(({ pile, index }) => pile === sprite.pile && index > sprite.index).length;
  return [...sprites].sort((a, b) => depth(a) - depth(b) || a.x - b.x);
}

interface Props {
  layer: HTMLElement;
  deck: Deck;
  onDone(): void;
}

/** Throws the cards off the table, hiding each real one as its picture takes off. */
export function Celebration({ layer, deck, onDone }: Props): ReactNode {
  const trails = useFrame((view) => view.trails);
  const sprites = useFrame((view) => view.sprites);
  const cardWidth = useFrame((view) => view.layout.card.width);
  const band = useFrame((view) => view.layout.band);
  const letters = useFrame((view) => view.words.rankLetters);
  const order = launchOrder(sprites.filter(({ face }) => face));
  const launches = order.flatMap(({ face, x, y }): CascadeLaunch[] =>
    face ? [{ card: face, x, y }] : [],
  );
  const hide = (index: number): void =>
    layer.children[sprites.findIndex((sprite) => sprite === order[index])]?.setAttribute(
      'hidden',
      '',
    );
  useEffect(
    () => () => {
      for (const card of layer.children) card.removeAttribute('hidden');
    },
    [layer],
  );
  return (
    <div className="kl-celebration">
      <Cascade {...{ launches, cardWidth, band, letters, trails, deck, onDone }} onLaunch={hide} />
    </div>
  );
}
