import { useEffect, useLayoutEffect } from 'react';

/** A layout effect, of which React 18 would warn on the server. */
export const useIsomorphicLayoutEffect: typeof useLayoutEffect =
  typeof document === 'undefined' ? useEffect : useLayoutEffect;
