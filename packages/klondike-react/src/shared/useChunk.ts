import { useContext, useEffect, useRef, useState } from 'react';
import { FaultContext } from './faultContext';
import { keepTrying } from './keepTrying';
import type { Loader } from './onDemand';

/**
 * Code that loads once it is wanted. Unlike `lazy`, a failure throws nothing and is not final: it
 * is tried again when `wanted` changes, the network returns or the player acts. Without an
 * `onFailure`, the host is told.
 */
export function useChunk<Chunk>(
  load: Loader<Chunk>,
  wanted: unknown,
  onFailure?: (cause: unknown) => void,
): Chunk | undefined {
  const [chunk, setChunk] = useState<Chunk>();
  const report = useContext(FaultContext);
  const latest = useRef(onFailure);
  useEffect(() => {
    latest.current = onFailure;
  });
  useEffect(() => {
    if (!wanted || chunk) return;
    return keepTrying(
      () => load().then(setChunk),
      (cause) => (latest.current ? latest.current(cause) : report('chunk-failed', cause)),
    );
  }, [load, wanted, chunk, report]);
  return chunk;
}
