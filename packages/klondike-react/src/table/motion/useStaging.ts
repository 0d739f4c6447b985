import { useEffect, useMemo, useState } from 'react';
import { useBeforePaint } from '../../cards/useBeforePaint';
import type { Sprite } from '../../store/sprites';
import { useTable } from '../context';
import { createStaging } from './staging';

/** Stages the table's drawing, and lets the rest follow moving cards once they are painted. */
export function useStaging(sprites: readonly Sprite[]): void {
  const table = useTable();
  const staging = useMemo(() => createStaging(table), [table]);
  const [painted, setPainted] = useState(sprites);
  useBeforePaint(() => staging.start(), [staging]);
  // A state set in an effect renders in a later task: after the paint, or within a test's `act`.
  // So would a transition, but in React 18 that waits for any of the host's that has suspended.
  useEffect(() => {
    if (staging.isAhead()) setPainted(sprites);
  }, [staging, sprites]);
  useBeforePaint(() => staging.drawRest(), [staging, painted]);
}
