import type { Suit } from '#core/cards/card';
import type { Deck } from '../cards/deck';

/** What `cards.css` would make of a card at some place in the page, as a canvas needs it. */
export interface CardTheme {
  face: string;
  edge: string;
  suits: Record<Suit, string>;
  /** In CSS pixels. */
  radius: number;
}

/** Lets the browser resolve each custom property, which may hold `light-dark()` or `calc()`. */
export function readTheme(probe: HTMLElement, deck: Deck | undefined, width: number): CardTheme {
  const computed = getComputedStyle(probe);
  const resolve = (property: string, value: string): string => {
    probe.style.setProperty(property, value);
    const resolved = computed.getPropertyValue(property);
    probe.style.removeProperty(property);
    return resolved;
  };
  const colour = (name: string, fallback: string): string =>
    resolve('color', `var(--kl-${name}, ${fallback})`);
  const fourColour = deck === 'four-colour' || !!probe.closest('.kl-four');
  const radius = resolve('border-radius', 'var(--kl-card-radius, 7% / 5%)');
  return {
    face: colour('card-face', '#fff'),
    edge: colour('card-edge', '#0003'),
    suits: {
      spades: colour('spades', '#16181f'),
      hearts: colour('hearts', '#cf1d2d'),
      diamonds: colour('diamonds', fourColour ? '#1660d0' : '#cf1d2d'),
      clubs: colour('clubs', fourColour ? '#0e7a3a' : '#16181f'),
    },
    radius: (parseFloat(radius) || 0) * (/^[\d.]+%/.test(radius) ? width / 100 : 1),
  };
}
