import { useEffect, useMemo, useState } from 'react';
import { useBeforePaint } from '../../cards/useBeforePaint';
import type { Sprite } from '../../store/sprites';
import { useTable } from '../context';
import { createStaging } from './staging';

/** Stages the table's drawing, and lets the rest follow moving cards in a task of its own. */
export function useStaging(layer: HTMLElement, sprites: readonly Sprite[]): void {
  const table = useTable();
  const staging = useMemo(() => createStaging(table, layer), [table, layer]);
  const [ahead, setAhead] = useState(sprites);
  useBeforePaint(() => staging.start(), [staging]);
  // A state set in an effect renders in a later task, so the browser can paint first, or within a
  // test's `act`. A transition would too, but in React 18 it waits for the host's suspended ones.
  useEffect(() => {
    if (staging.isAhead()) setAhead(sprites);
  }, [staging, sprites]);
  useBeforePaint(() => staging.drawRest(), [staging, ahead]);
}
