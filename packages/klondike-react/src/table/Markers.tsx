import type { ReactNode } from 'react';
import { spotRect } from '#core/layout/hitTest';
import { useView } from './context';
import { placed } from './Piles';

/** What is drawn over the cards: the piles that would take the held ones, a hint, and the ring. */
export function Markers(): ReactNode {
  const layout = useView((view) => view.layout);
  const targets = useView((view) => view.targets);
  const hinted = useView((view) => view.hint?.to);
  const ring = useView((view) => view.ring);
  const over = (pile: string): ReturnType<typeof placed> =>
    placed(spotRect(layout, { pile, count: 1 }));
  return (
    <>
      {targets.map((pile) => (
        <div key={pile} className="kl-target" data-target={pile} style={over(pile)} />
      ))}
      {hinted && <div className="kl-hint-target" style={over(hinted)} />}
      {ring && <div className="kl-ring" style={placed(ring)} />}
    </>
  );
}
