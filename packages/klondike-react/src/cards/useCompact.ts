import { useState, type RefObject } from 'react';
import { COMPACT_BELOW } from '#core/layout/fan';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';

/** Follows the real width, which a host's CSS may decide. */
export function useCompact(
  ref: RefObject<HTMLElement | null>,
  width: number | string | undefined,
): boolean {
  const [measured, setMeasured] = useState<boolean>();
  useIsomorphicLayoutEffect(() => {
    const element = ref.current;
    if (!element || typeof ResizeObserver === 'undefined') return;
    const measure = (): void =>
      setMeasured(element.offsetWidth ? element.offsetWidth < COMPACT_BELOW : undefined);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return measured ?? (typeof width === 'number' && width < COMPACT_BELOW);
}
