import type { ReactNode } from 'react';
import type { Sprite } from '../../store/sprites';
import { useView } from '../context';
import { AttachedCards } from './AttachedCards';
import { GlideStarter } from './GlideStarter';
import { useStaging } from './useStaging';

interface Props {
  /** Its children are the cards, in the order of `sprites`. */
  layer: HTMLElement;
  sprites: readonly Sprite[];
}

/** Makes each card glide to its new place, by a layout animation. Render it after the cards. */
export function Glides({ layer, sprites }: Props): ReactNode {
  const isDealing = useView((view) => view.phase === 'dealing');
  useStaging(layer, sprites);
  return (
    <>
      <AttachedCards layer={layer} count={sprites.length} />
      <GlideStarter {...{ layer, sprites, isDealing }} />
    </>
  );
}
