import type { ReactNode } from 'react';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import { useCommands, useView } from '../store/hooks';

const loadSound = /* @__PURE__ */ onDemand(() => import('./Sound'));

/** Fetches the sounds only for a table that has them turned on. */
export function SoundLoader(): ReactNode {
  const commands = useCommands();
  const isOn = useView((view) => view.settings.sound);
  const Sound = useChunk(loadSound, isOn, (cause) =>
    commands.reportError('chunk-failed', cause),
  )?.Sound;
  return isOn && Sound && <Sound />;
}
