import { useEffect, type ReactNode } from 'react';
import { useTable } from '../store/hooks';
import { cueFor } from './cues';
import { createSpeaker } from './speaker';

/** Plays a cue for each of its table's events, for as long as it is mounted. */
export function Sound(): ReactNode {
  const { commands, root, views } = useTable();
  useEffect(() => {
    if (!root.current) return;
    const speaker = createSpeaker(root.current, (cause) =>
      commands.reportError('sound-failed', cause),
    );
    const stop = commands.onEvent((event) => {
      const cue = cueFor(event, views.getState().game);
      if (cue) speaker.play(cue);
    });
    return () => {
      stop();
      speaker.dispose();
    };
  }, [commands, root, views]);
  return null;
}
