import type { Table } from './driver';

/**
 * The rank of each card that a screen reader would find: its height in pixels, and whether it and
 * a suit beside or beneath it show whole.
 */
export const ranksOn = ({ root }: Table) =>
  root.locator('[data-card][role=img]').evaluateAll((cards) =>
    cards.map((card) => {
      const depth = (each: Element) => Number(getComputedStyle(each).zIndex);
      const own = card.getBoundingClientRect();
      const covers = [...card.parentElement!.children]
        .filter((other) => depth(other) > depth(card))
        .map((other) => other.getBoundingClientRect());
      const isWhole = (box: DOMRect, rim = 0) => {
        const [left, top] = [box.left - rim, box.top - rim];
        const [right, bottom] = [box.right + rim, box.bottom + rim];
        const meets = (other: DOMRect) =>
          other.left < right && other.right > left && other.top < bottom && other.bottom > top;
        return left > own.left && top > own.top && right < own.right && !covers.some(meets);
      };
      const rank = card.querySelector('.kl-rank')!;
      // The box leaves out the stroke, which is in hundredths of the card's width.
      const stroke = (Number(rank.getAttribute('stroke-width')) * card.clientWidth) / 100;
      const ink = rank.getBoundingClientRect();
      // The suit of the index is the first shape in the path of the pips.
      const pips = card.querySelector('.kl-pips')!;
      const suit = pips.parentElement!.appendChild(pips.cloneNode() as Element);
      suit.setAttribute('d', pips.getAttribute('d')!.split(/(?=M)/)[0]!);
      const suitInk = suit.getBoundingClientRect();
      suit.remove();
      return {
        id: card.getAttribute('data-card'),
        tall: ink.height + stroke,
        shows: isWhole(ink, stroke / 2) && isWhole(suitInk),
      };
    }),
  );
