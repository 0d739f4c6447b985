import { expect } from '@playwright/test';
import type { Engine, Point } from './engine';

export const card = (id: string) => `[data-card="${id}"]`;
export const pile = (id: string) => `[data-pile="${id}"]`;

/** The table in the engine's current tab. It is in the custom element, if the page has one. */
export class PageTable {
  constructor(private readonly engine: Engine) {}

  async open(url: string): Promise<void> {
    await this.engine.open(url);
    await this.expectCount('[data-game][data-state="playing"]', 1);
    await this.settled();
  }

  /** What the tests need to know of each element that matches. */
  find = (selector: string) =>
    this.engine.evaluate((it) => {
      const root = document.querySelector('solitaire-game')?.shadowRoot ?? document;
      return [...root.querySelectorAll(it)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { position, backgroundImage } = getComputedStyle(element);
        const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        return { centre, text: element.textContent, position, backgroundImage };
      });
    }, selector);

  expectCount = (selector: string, count: number) =>
    expect.poll(async () => (await this.find(selector)).length, selector).toBe(count);

  /** No card is left in mid-glide. */
  settled = () => this.expectCount('.kl-card[style*="translate"]', 0);

  expectOver = (cardId: string, pileId: string) =>
    expect(async () => {
      const { x } = await this.centreOf(pile(pileId));
      expect(Math.abs((await this.centreOf(card(cardId))).x - x)).toBeLessThanOrEqual(1);
    }).toPass({ timeout: 15_000 });

  centreOf = async (selector: string): Promise<Point> => (await this.find(selector))[0].centre;

  /** A straight drag from one element to another. */
  async pathBetween(fromSelector: string, toSelector: string): Promise<Point[]> {
    const [from, to] = [await this.centreOf(fromSelector), await this.centreOf(toSelector)];
    return Array.from({ length: 11 }, (_, step) => ({
      x: Math.round(from.x + ((to.x - from.x) * step) / 10),
      y: Math.round(from.y + ((to.y - from.y) * step) / 10),
    }));
  }

  /** The element passes the focus on to its table. */
  focus = () =>
    this.engine.evaluate(
      (it) => document.querySelector<HTMLElement>(it)!.focus(),
      'solitaire-game, [data-game]',
    );

  status = async () => (await this.find('[data-game] [role="status"]'))[0].text;
}
