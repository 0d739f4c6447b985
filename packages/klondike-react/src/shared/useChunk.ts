import { useContext, useEffect, useRef, useState } from 'react';
import { FaultContext } from './faultContext';
import { keepTrying } from './keepTrying';

/**
 * Code that loads once it is wanted. Unlike `lazy`, a failure throws nothing and is not final: it
 * is tried again when `wanted` changes, the network returns or the player acts. Without an
 * `onFailure`, the host is told.
 */
export function useChunk<Chunk>(
  load: () => Promise<Chunk>,
  wanted: unknown,
  onFailure?: (cause: unknown) => void,
): Chunk | undefined {
  const [chunk, setChunk] = useState<Chunk>();
  const report = useContext(FaultContext);
  const latest = useRef({ load, onFailure });
  useEffect(() => {
    latest.current = { load, onFailure };
  });
  useEffect(() => {
    if (!wanted || chunk) return;
    return keepTrying(
      () => latest.current.load().then(setChunk),
      (cause) => {
        const { onFailure: own } = latest.current;
        if (own) own(cause);
        else report('chunk-failed', cause);
      },
    );
  }, [wanted, chunk, report]);
  return chunk;
}
