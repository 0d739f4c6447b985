import { launch } from 'puppeteer-core';
import { findProgram } from '../../tooling/findProgram';
import { VIEWPORT, type Engine } from './engine';

export async function startFirefox(): Promise<Engine> {
  const executablePath = findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('No Firefox is on PATH. On Debian: apt install firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: VIEWPORT });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (read, argument = '') => page.evaluate(read, argument),
    async drag([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
