import { useState } from 'react';
import { useView } from '../store/hooks';

/** True from the first key on, so that the hints do not blink for a player who also has a mouse. */
export function useKeyHints(): boolean {
  const keysInUse = useView((view) => view.keysInUse);
  const [hasUsedKeys, setUsedKeys] = useState(false);
  if (keysInUse && !hasUsedKeys) setUsedKeys(true);
  return hasUsedKeys;
}
