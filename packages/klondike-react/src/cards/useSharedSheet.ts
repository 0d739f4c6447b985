import { useState, type RefObject } from 'react';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import { useHydrated } from '../shared/useHydrated';
import { shareSheet } from '../styles/shareSheet';

/** Cards share one sheet. Says whether this one needs its own copy, as in a server's HTML. */
export function useSharedSheet(
  ref: RefObject<Element | null>,
  css: string,
  unstyled: boolean | undefined,
): boolean {
  const isHydrated = useHydrated();
  const [refused, setRefused] = useState(false);
  useIsomorphicLayoutEffect(() => {
    if (unstyled || !ref.current) return;
    const release = shareSheet(ref.current, css);
    setRefused(!release);
    return release;
  }, [ref, css, unstyled]);
  return !isHydrated || refused;
}
