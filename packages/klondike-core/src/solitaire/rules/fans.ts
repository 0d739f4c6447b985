import type { FanRule } from '../plan';

/** The fan always opens rightwards, so for the left hand it is the top card that is on the slot. */
export const fanTop = (count: number): FanRule => ({
  spread: count,
  offsets(cards, { width, isCompact, leftwards }) {
    const step = Math.floor(width * (isCompact ? 0.47 : 0.32));
    const fanned = Math.min(count, cards.length);
    const start = leftwards ? 1 - fanned : 0;
    return cards.map((_, index) => (start + Math.max(0, index - cards.length + fanned)) * step);
  },
});

export const fanPackets = (size: number): FanRule => ({
  spread: 2,
  offsets(cards, { width, leftwards }) {
    const gaps = Math.ceil(cards.length / size) - 1;
    const step = Math.floor((width * 0.6) / Math.max(4, gaps)) * (leftwards ? -1 : 1);
    return cards.map((_, index) => (gaps - Math.floor((cards.length - 1 - index) / size)) * step);
  },
});

/** A row spreads to fill its width, up to a point, and a longer one tightens to stay within it. */
export const fanSideways = (across: number): FanRule => ({
  spread: Infinity,
  across,
  offsets(cards, { width }) {
    const step = width * Math.min(0.62, (across - 1) / (cards.length - 1 || 1));
    return cards.map((_, index) => index * Math.floor(step));
  },
});
