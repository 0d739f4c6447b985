import { test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { dragged, move } from './deal';
import type { Engine } from './engine';
import { startFirefox } from './firefox';
import { PageTable } from './pageTable';
import { startWebKit } from './webkit';

export const ENGINES: Record<string, () => Promise<Engine>> = {
  Firefox: startFirefox,
  WebKit: startWebKit,
};

/** Plays a page that shows `DEAL` in a browser of its own, which so starts with nothing saved. */
export async function inBrowser<Browser extends Engine>(
  start: () => Promise<Browser>,
  url: string,
  play: (engine: Browser, table: PageTable) => Promise<void>,
): Promise<void> {
  const engine = await start();
  const screenshot = test.info().outputPath('last.png');
  try {
    const table = new PageTable(engine);
    await table.open(url);
    await table.expectOver(dragged, move.from);
    await play(engine, table);
    await table.settled();
  } finally {
    await engine
      .screenshot()
      .then((image) => writeFileSync(screenshot, image))
      .finally(() => engine.close());
    console.log(`${engine.version}: ${screenshot}`);
  }
}
