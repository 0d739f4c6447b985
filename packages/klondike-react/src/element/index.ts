import { createElementClass } from './createElementClass';
import type { SolitaireElement, SolitaireEventMap } from './types';

export type * from './types';

declare global {
  interface HTMLElementTagNameMap {
    'solitaire-game': SolitaireElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

// A server has no registry, and a page may load this module from two addresses.
if (typeof customElements !== 'undefined' && !customElements.get('solitaire-game')) {
  customElements.define('solitaire-game', createElementClass());
}
