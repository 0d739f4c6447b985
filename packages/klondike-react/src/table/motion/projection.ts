import { visualElementStore, type IProjectionNode, type VisualElement } from 'framer-motion';

/** framer-motion's record of an attached element's layout. */
export function projectionOf(element: Element | undefined): IProjectionNode | undefined {
  const attached: VisualElement | undefined = visualElementStore.get(element);
  return attached?.projection;
}

/** When the window changes width, framer-motion ends every glide and starts none for a moment. */
export const skipsGlides = (layer: HTMLElement): boolean =>
  !!projectionOf(layer)?.root?.isUpdateBlocked();
