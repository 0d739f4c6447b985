import { useEffect, useRef } from 'react';

/**
 * Calls the latest `callback` once for each `occasion`, after `delayMs`, or never if that is `null`.
 * A host that re-renders with new inline props does not restart the wait.
 */
export function useTimeout(callback: () => void, delayMs: number | null, occasion: unknown): void {
  const latest = useRef(callback);
  useEffect(() => {
    latest.current = callback;
  });
  useEffect(() => {
    if (delayMs === null) return;
    const timer = setTimeout(() => latest.current(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, occasion]);
}
