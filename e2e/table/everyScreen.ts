import { expect } from '@playwright/test';
import { thrownAwayKlondike } from '#core/testing/situations';
import type { ActionId } from 'klondike-react';
import type { Table } from './driver';
import { winFrom } from './games';

type Setup = Parameters<Table['open']>[0];

const DIALOGS = ['settings', 'statistics', 'help', 'chooseDeal', 'calendar', 'unfinished'] as const;

/** Brings up the table, each of its prompts and dialogs, the review, Show me and the result, and names each. */
export async function* everyScreen(table: Table, setup: Setup = {}): AsyncGenerator<string> {
  const { page, root } = table;
  const run = (id: ActionId) => page.evaluate((action) => store.getState().run(action), id);
  const shown = (selector: string) => expect(root.locator(selector).first()).toBeAttached();
  const open = (options: object) =>
    table.open({
      ...setup,
      options: { assist: true, ...options },
      props: { reducedMotion: true, showVerdict: true, ...setup.props },
    });

  await page.clock.setFixedTime('2026-12-26T12:00Z');
  for (const options of [{}, { deal: 'daily', scoring: 'standard' }]) {
    await open(options);
    await root.press('Space');
    await page.evaluate(() => store.getState().flush());
  }
  await page.clock.setFixedTime('2026-12-27T12:00Z');
  await open({ deal: 'daily', scoring: 'standard' });
  await shown('.kl-prompt');
  yield 'the offer of an unfinished day';

  await root.locator('.kl-prompt button').last().press('Enter');
  await table.skipThrough(winFrom(await table.read('position')));
  await shown('.kl-week');
  yield 'the result';

  await open({ deal: 52, draw: 3 });
  await table.skipThrough(thrownAwayKlondike);
  await run('verdict');
  await shown('.kl-low');
  yield 'the prompt of a lost game';

  await run('review');
  await shown('.kl-review');
  yield 'the review';

  await page.keyboard.press('Escape');
  await run('undo');
  await run('showMe');
  await shown('.kl-solution');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  yield 'Show me';

  await page.keyboard.press('Escape');
  await root.press('7');
  await root.press('Enter');
  await shown('.kl-keys');
  yield 'the table';

  await run('restart');
  await shown('.kl-prompt');
  yield 'the question';

  for (const id of DIALOGS) {
    await run(id);
    await shown(`.kl-${id}-body`);
    yield id;
    for (const tab of (await root.locator('.kl-group-tabs > button:visible').all()).slice(1)) {
      await tab.press('Enter');
      yield `${id}: ${await tab.textContent()}`;
    }
  }
  await run('actions');
  await shown('[role=combobox]');
  yield 'the list of actions';

  await page.keyboard.press('Escape');
  await root.locator('.kl-actions').click();
  await shown('.kl-menu');
  yield 'the menu';
}
