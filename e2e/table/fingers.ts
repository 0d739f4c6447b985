import type { Page } from '@playwright/test';
import type { Point } from './driver';

/** Real touches, which the browser may turn into a scroll or a click. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...at: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at.map((point, id) => ({ ...point, id })),
    });
  async function slide(from: Point, to: Point) {
    await send('touchStart', from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await send('touchMove', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    }
  }
  return { send, slide };
}
