import { useEffect, useRef, useState } from 'react';

/**
 * Code that loads once it is wanted. Unlike `lazy`, a failure throws nothing and is not final: it
 * is tried again when `wanted` next changes.
 */
export function useChunk<Chunk>(
  load: () => Promise<Chunk>,
  wanted: unknown,
  onFailure?: (cause: unknown) => void,
): Chunk | undefined {
  const [chunk, setChunk] = useState<Chunk>();
  const latest = useRef({ load, onFailure });
  useEffect(() => {
    latest.current = { load, onFailure };
  });
  useEffect(() => {
    if (!wanted || chunk) return;
    latest.current.load().then(setChunk, (cause: unknown) => latest.current.onFailure?.(cause));
  }, [wanted, chunk]);
  return chunk;
}
