import { expect } from '@playwright/test';
import { demoUrl } from '../servers';
import type { Engine, Point } from './engine';

export const card = (id: string) => `[data-card="${id}"]`;
export const pile = (id: string) => `[data-pile="${id}"]`;

/** The demo's table in the engine's current tab. */
export class DemoTable {
  constructor(private readonly engine: Engine) {}

  async open(query: string): Promise<void> {
    await this.engine.open(`${demoUrl}/?${query}`);
    await this.expectCount('[data-game][data-state="playing"]', 1);
    await this.settled();
  }

  expectCount = (selector: string, count: number) =>
    expect
      .poll(
        () => this.engine.evaluate((it) => document.querySelectorAll(it).length, selector),
        selector,
      )
      .toBe(count);

  /** No card is left in mid-glide. */
  settled = () => this.expectCount('.kl-card[style*="translate"]', 0);

  expectOver = (cardId: string, pileId: string) =>
    expect(async () => {
      const { x } = await this.centreOf(pile(pileId));
      expect(Math.abs((await this.centreOf(card(cardId))).x - x)).toBeLessThanOrEqual(1);
    }).toPass({ timeout: 15_000 });

  centreOf = (selector: string): Promise<Point> =>
    this.engine.evaluate((it) => {
      const { x, y, width, height } = document.querySelector(it)!.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);

  /** A straight drag from one element to another. */
  async pathBetween(fromSelector: string, toSelector: string): Promise<Point[]> {
    const [from, to] = [await this.centreOf(fromSelector), await this.centreOf(toSelector)];
    return Array.from({ length: 11 }, (_, step) => ({
      x: Math.round(from.x + ((to.x - from.x) * step) / 10),
      y: Math.round(from.y + ((to.y - from.y) * step) / 10),
    }));
  }

  focus = () =>
    this.engine.evaluate((it) => document.querySelector<HTMLElement>(it)!.focus(), '[data-game]');

  status = () =>
    this.engine.evaluate(
      (it) => document.querySelector(it)!.textContent,
      '[data-game] [role="status"]',
    );
}
