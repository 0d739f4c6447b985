import { expect, type Page } from '@playwright/test';
import { triPeaks } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { axe } from './axe';
import { test as base } from './seededTest';
import { demoUrl } from './servers';

/** A test of the demo, which any uncaught error fails. */
export const test = base.extend({
  baseURL: demoUrl,
  serviceWorkers: 'block',
  // Each deal would take a second. A test that needs the motion asks for it.
  reducedMotion: 'reduce',
  viewport: { width: 1280, height: 800 },
  async page({ page }, use) {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const table = (page: Page) => page.getByRole('application');
export const dealName = (page: Page) => table(page).locator('.kl-heading span');
export const moves = (page: Page) => table(page).locator('dt:text-is("Moves") + dd').first();
export const link = (page: Page, name: string) => page.getByRole('link', { name });
export const copyLink = (page: Page) =>
  page.getByRole('button', { name: 'Copy link to this deal' });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
export const ready = (page: Page) => expect(table(page)).toHaveAttribute('data-state', 'playing');

export async function open(page: Page, address: string) {
  await page.goto(address);
  await ready(page);
}

/** By keyboard, so it also shows that the table has the focus. */
export async function draw(page: Page, times: number) {
  await ready(page);
  const before = Number(await moves(page).textContent());
  for (let i = 0; i < times; i++) await page.keyboard.press('Space');
  await expect(moves(page)).toHaveText(`${before + times}`);
}

export async function expectGame(page: Page, name: string | RegExp, moveCount: number) {
  await expect(dealName(page)).toHaveText(name);
  await expect(moves(page)).toHaveText(`${moveCount}`);
}

export async function runAction(page: Page, name: string) {
  await table(page).getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
}

export async function startOwnGame(page: Page) {
  await open(page, '/');
  await draw(page, 3);
  return dealName(page).textContent();
}

export async function expectHint(page: Page) {
  await table(page).getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('.kl-hinted, .kl-hint-target').first()).toBeVisible();
}

export async function expectAccessible(page: Page) {
  expect((await axe(page).analyze()).violations).toEqual([]);
}

/** Plays the solver's line for the deal that is on the table. */
export async function winTriPeaks(page: Page, deal: number) {
  let position = triPeaks.deal(deal);
  const solution = solve(position);
  for (const [index, move] of solution.moves.entries()) {
    const { x, y, width, height } = await page.locator(`[data-pile="${move.from}"]`).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(moves(page)).toHaveText(`${index + 1}`);
    position = triPeaks.play(position, move).value;
  }
  return { moveCount: solution.moves.length, score: position.score };
}
