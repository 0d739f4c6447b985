import { expect } from '@playwright/test';
import { es } from '../../packages/klondike-react/src/locales/es';
import { fr } from '../../packages/klondike-react/src/locales/fr';
import { test, type Table } from './driver';
import { everyScreen } from './everyScreen';

// Nothing here is about motion, and each deal would take a second.
test.use({ reducedMotion: 'reduce' });

/** Laptops at 400%, the size that WCAG names for reflow, and a phone at 200% both ways up. */
const SIZES = [
  { width: 341, height: 162 },
  { width: 480, height: 235 },
  { width: 320, height: 256 },
  { width: 188, height: 300 },
  { width: 400, height: 300 },
];

/** A URL carries no functions, so these are a language's labels without its sentences. */
const labelsOf = ({ actions, review, unfinished, ...rest }: typeof fr) => ({
  ...Object.fromEntries(
    Object.entries(rest).filter(([, text]) => typeof text === 'string' && text.length < 40),
  ),
  actions,
  review,
  unfinished,
});

/**
 * The controls that are too small, cut off or covered, or whose label is cut off, even after
 * scrolling whatever a player can scroll. The toolbar must need no scrolling.
 */
const outOfReach = ({ root }: Table) =>
  root.evaluate((table) => {
    table.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    const controls = table.querySelectorAll<HTMLElement>('button, input, [role=option]');
    return [...controls]
      .filter((control) => control.checkVisibility() && !control.closest('[inert]'))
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

async function expectAllInReach(table: Table, screen: string) {
  // Every other screen goes through the sizes backwards, which saves a resize.
  const startsAtLast = table.page.viewportSize()!.width === SIZES.at(-1)!.width;
  for (const size of startsAtLast ? SIZES.toReversed() : SIZES) {
    await table.page.setViewportSize(size);
    // The cards follow a new size a frame later, and until then may lie over a button.
    await expect
      .poll(() => outOfReach(table), `${screen}, ${size.width}×${size.height}`)
      .toEqual([]);
  }
}

test('a dialog that is too tall opens with its focused control in view', async ({
  table,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await table.open({ options: { deal: 1 }, props: { reducedMotion: true } });
  await page.evaluate(() => store.getState().run('calendar'));
  await expect(page.getByRole('grid').locator(':focus')).toBeInViewport({ ratio: 0.95 });
});

test('under a strong zoom the toolbar of each game is whole', async ({ table }) => {
  for (const game of ['klondike', 'freeCell', 'pyramid']) {
    await table.open({ game, options: { deal: 1, assist: true }, props: { reducedMotion: true } });
    await expectAllInReach(table, game);
  }
});

// English has the shortest labels.
const languages = {
  German: { locale: 'de' as const },
  Spanish: { props: { messages: labelsOf(es) } },
  French: { props: { messages: labelsOf(fr) } },
};

for (const [language, setup] of Object.entries(languages)) {
  test(`under a strong zoom every control is whole and in reach: ${language}`, async ({
    table,
  }) => {
    for await (const screen of everyScreen(table, setup)) await expectAllInReach(table, screen);
    // FreeCell has a sixth button in the toolbar.
    await table.open({ ...setup, game: 'freeCell', options: { deal: 1, assist: true } });
    await expectAllInReach(table, 'FreeCell');
  });
}
