import type { Table } from './driver';

/**
 * The controls that are too small, cut off or covered, or whose label is cut off, even after
 * scrolling whatever a player can scroll. The toolbar must need no scrolling.
 */
export const outOfReach = ({ root }: Table) =>
  root.evaluate((table) => {
    table.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    const controls = table.querySelectorAll<HTMLElement>('button, input, [role=option]');
    return [...controls]
      .filter(
        (control) =>
          control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert]'),
      )
      .filter((control) => {
        for (let box = control.parentElement!; box !== table; box = box.parentElement!) {
          if (getComputedStyle(box).overflowY !== 'auto' || box.matches('.kl-toolbar')) continue;
          const [inner, outer] = [control.getBoundingClientRect(), box.getBoundingClientRect()];
          box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
        }
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const edges = [
          [left + 1, y],
          [right - 1, y],
          [x, top + 1],
          [x, bottom - 1],
        ];
        const isWhole = edges.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
        const isCut = [control, ...control.querySelectorAll('.kl-label')].some(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1,
        );
        return !isWhole || isCut || Math.min(width, height) < 24;
      })
      .map((control) => control.ariaLabel ?? control.closest('label, :not(input)')!.textContent);
  });
