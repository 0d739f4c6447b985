import { expect, type Locator } from '@playwright/test';
import { test, type Table } from './driver';

// With two device pixels to one, a line has pixels of its own colour wherever it lies.
test.use({ viewport: { width: 640, height: 420 }, deviceScaleFactor: 2 });

const THEMES = ['felt', 'midnight', 'wine', 'paper'];

/**
 * The least contrast that any of these marks has with what would be there without it, from two
 * screenshots. `undo` takes the marks away. A mark's contrast is what it reaches along each of its
 * four sides, or for a symbol anywhere.
 */
async function contrastOf(table: Table, marks: Locator, undo: string, isOutline = true) {
  const { page } = table;
  const boxes = await marks.evaluateAll((all) =>
    all.map((mark) => mark.getBoundingClientRect().toJSON()),
  );
  expect(boxes).not.toEqual([]);
  // Only the marks and their surroundings are pictured, since a whole page is slow to encode.
  const [x, y] = ['left', 'top'].map((side) =>
    Math.max(0, Math.floor(Math.min(...boxes.map((box) => box[side])) - 8)),
  );
  const [right, bottom] = ['right', 'bottom'].map((side) =>
    Math.ceil(Math.max(...boxes.map((box) => box[side])) + 8),
  );
  const clip = { x, y, width: right - x, height: bottom - y };
  const marked = await page.screenshot({ clip });
  const bare = await page.screenshot({ clip, style: undo });
  return page.evaluate(
    async ({ pictures, clip, boxes, isOutline }) => {
      const contexts = await Promise.all(
        pictures.map(async (picture) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
          await image.decode();
          const [x, y] = [clip.x * devicePixelRatio, clip.y * devicePixelRatio];
          const canvas = new OffscreenCanvas(x + image.width, y + image.height);
          const context = canvas.getContext('2d', { willReadFrequently: true })!;
          context.drawImage(image, x, y);
          return context;
        }),
      );
      const linear = (value: number) =>
        value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4;
      const luminance = (data: Uint8ClampedArray, at: number) =>
        0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
      function strongest(area: number[]) {
        const [x, y, width, height] = area.map((length) => Math.round(length * devicePixelRatio));
        const [a, b] = contexts.map((context) => context.getImageData(x, y, width, height).data);
        let most = 1;
        for (let at = 0; at < a.length; at += 4) {
          const ratio = (luminance(a, at) + 0.05) / (luminance(b, at) + 0.05);
          most = Math.max(most, ratio, 1 / ratio);
        }
        return most;
      }
      const areas = boxes.flatMap(({ left, right, top, bottom, width, height }) => {
        if (!isOutline) return [[left, top, width, height]];
        const [x, y] = [left + width / 2 - 6, top + height / 2 - 6];
        return [
          [x, top - 6, 12, 8],
          [x, bottom - 2, 12, 8],
          [left - 6, y, 8, 12],
          [right - 2, y, 8, 12],
        ];
      });
      return Math.min(...areas.map(strongest));
    },
    {
      pictures: [marked, bare].map((picture) => picture.toString('base64')),
      clip,
      boxes,
      isOutline,
    },
  );
}

for (const theme of THEMES) {
  test(`every mark has a contrast of 3:1 in ${theme}`, async ({ table, page }) => {
    const props = { theme, reducedMotion: true };
    async function check(selector: string, undo: string, isOutline = true) {
      const css = `${selector} { ${undo} !important }`;
      const contrast = await contrastOf(table, page.locator(selector), css, isOutline);
      expect.soft(contrast, selector).toBeGreaterThanOrEqual(3);
    }

    // FreeCell's empty piles lie across the whole felt, from its lightest part to its edges.
    await table.open({ game: 'freeCell', options: { deal: 1 }, props });
    await check('[data-pile]:not([data-pile^=tableau])', 'opacity: 0');
    await check('[data-pile^=foundation] .kl-mark', 'opacity: 0', false);

    // In Klondike the marks lie on the felt, on white cards and on backs.
    await table.open({ options: { deal: 52, draw: 3, assist: true }, props });
    await table.root.press('7');
    await check('.kl-ring', 'opacity: 0');
    await table.root.press('Enter');
    await table.root.blur();
    await check('.kl-target', 'opacity: 0');
    await check('.kl-lifted > .kl-sides', 'box-shadow: none');
    await table.root.press('Escape');
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.locator('.kl-hint-target')).toBeVisible();
    await check('.kl-hint-target', 'opacity: 0');
    // The panel, and then a button.
    for (let stop = 0; stop < 2; stop++) {
      await page.keyboard.press('Tab');
      await check(':focus', 'outline: none');
    }
  });
}
