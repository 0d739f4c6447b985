import { expect, type APIRequestContext } from '@playwright/test';
import { klondike, type Move } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { join } from 'node:path';
import { RULES } from '../../examples/daily-site/shared/api';
import { WORKSPACE } from '../sharedConfig';
import { tarball, test } from './host';
import { winAcrossReload } from './winAcrossReload';

// The server's clock is stopped on this day, so that the test plays the same deal whenever it runs.
const TODAY = '2026-12-27';
const STOP_CLOCK = `Date.now=()=>${Date.parse(`${TODAY}T12:00Z`)}`;

const dealOf = (date: string) => klondike.deal(klondike.dailyDeal(date, RULES), RULES);

function winOf(date: string): Move[] {
  const solution = solve(dealOf(date));
  if (solution.verdict !== 'winnable') throw new Error(`${date} is ${solution.verdict}.`);
  return solution.moves;
}

async function expectRefusals(request: APIRequestContext, url: string): Promise<void> {
  const claim = { name: 'Mallory', date: TODAY, moves: winOf(TODAY) };
  const yesterday = { date: '2026-12-26', moves: winOf('2026-12-26') };
  const refusals: [unknown, number, RegExp][] = [
    [{ ...claim, moves: claim.moves.slice(0, -1) }, 422, /do not finish the game/],
    [{ ...claim, ...yesterday }, 422, /Only the deal of 2026-12-27/],
    [{ ...claim, moves: yesterday.moves }, 422, /^Move \d+ cannot be played in today's deal/],
    [{ ...claim, padding: 'x'.repeat(700_000) }, 413, /over 600 kB/],
    [{ ...claim, moves: [null] }, 422, /^Move 1 cannot be played/],
    [{ ...claim, moves: null }, 422, /must be a list/],
    [{ ...claim, name: ' ' }, 422, /Give a name/],
    [{ ...claim, name: 'x'.repeat(25) }, 422, /at most 24/],
    [Buffer.from('{"name":'), 400, /JSON/],
  ];
  for (const [data, status, reason] of refusals) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await request.post(`${url}/api/wins`, { data, headers });
    expect.soft(response.status(), String(reason)).toBe(status);
    expect.soft((await response.json()).reason).toMatch(reason);
  }
}

test('the daily site lists a win that replays, and no other', async ({ host, page, request }) => {
  host.install(
    join(WORKSPACE, 'examples/daily-site'),
    tarball('klondike-core'),
    tarball('klondike-react'),
  );
  host.run('npx vite build');
  const url = await host.serve(
    `--import data:text/javascript,${STOP_CLOCK} --import tsx server/main.ts`,
  );

  await expectRefusals(request, url);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
  await expect(page.getByText('Nobody has won yet')).toBeVisible();
  await expect(page.getByRole('button', { name: 'New game' })).toHaveCount(0);

  await winAcrossReload(page, klondike, dealOf(TODAY), winOf(TODAY));
  await page.getByLabel('Your name').pressSequentially('<b>x</b>');
  await page.getByRole('button', { name: 'Join the board' }).click();
  await expect(page.getByText('You are number 1 today.')).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('won.png') });

  // The same name again takes no second place, and a score that a client states is ignored.
  const moves = winOf(TODAY);
  for (const name of ['Ada', 'Ada']) {
    const response = await request.post(`${url}/api/wins`, {
      data: { name, date: TODAY, moves, score: 1e6 },
    });
    expect(response.status()).toBe(201);
  }
  await page.reload();
  const board = page.getByRole('table', { name: 'Leaderboard' });
  await expect(board.locator('tbody tr')).toHaveCount(2);
  await expect(board.getByRole('cell', { name: '<b>x</b>' })).toBeVisible();
  await expect(board.locator('b')).toHaveCount(0);
  const won = klondike.replay(klondike.dailyDeal(TODAY, RULES), RULES, moves);
  await expect(board.getByRole('row', { name: 'Ada' })).toContainText(
    `Ada${won.ok && won.value.score}${moves.length}`,
  );
});
