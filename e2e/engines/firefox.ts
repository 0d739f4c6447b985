import { launch } from 'puppeteer-core';
import { findProgram } from '../../tooling/findProgram';
import { VIEWPORT, type TouchEngine } from './engine';

export async function startFirefox(): Promise<TouchEngine> {
  const executablePath = findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('No Firefox is on PATH. On Debian: apt install firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: VIEWPORT });
  let page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    async back() {
      // `goBack` would wait for a load event, which a page from the cache does not fire.
      const from = page.url();
      await page.evaluate(() => void setTimeout(() => history.back()));
      await page.waitForFunction((url) => location.href !== url, { polling: 100 }, from);
    },
    async inAnotherTab(use) {
      const first = page;
      page = await browser.newPage();
      await use();
      await page.close();
      page = first;
      await page.bringToFront();
    },
    evaluate: (read, argument = '') => page.evaluate(read, argument),
    async drag([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    async touch([start, ...rest]) {
      const finger = await page.touchscreen.touchStart(start.x, start.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    },
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
