import { useEffect, useState } from 'react';
import { useBeforePaint } from '../../cards/useBeforePaint';
import type { Sprite } from '../../store/sprites';
import { useTable } from '../context';
import { cardsFirst } from './cardsFirst';

/** Gives moving cards a frame to themselves, so that they answer an input sooner. The rest follows. */
export function useCardsFirst(sprites: readonly Sprite[]): void {
  const { session, views, drawn } = useTable();
  const [painted, setPainted] = useState(sprites);

  // A state set in an effect renders in a later task: after the paint, or within a test's `act`.
  // So would a transition, but in React 18 that waits for any of the host's that has suspended.
  useEffect(() => {
    if (drawn.getState() !== views.getState()) setPainted(sprites);
  }, [sprites, drawn, views]);

  useBeforePaint(() => {
    let drawnWhole = views.getState();
    session.toDraw = (view) => cardsFirst(view, drawnWhole) ?? (drawnWhole = view);
    // The rest is drawn here, once the cards are painted or when their motion is switched off.
    return () => {
      session.toDraw = undefined;
      drawn.setState(views.getState(), true);
    };
  }, [painted, session, drawn, views]);
}
