import { expect, type Locator, type Page } from '@playwright/test';
import type { Move, Position } from 'klondike-core';
import type { SolitaireState, SolitaireStore } from 'klondike-react';
import { faceOf } from '#core/cards/card';
import { test as base } from '../seededTest';

declare global {
  const store: SolitaireStore<unknown>;
  const events: { type: string; detail: unknown }[];
}

export interface Point {
  x: number;
  y: number;
}

interface Setup {
  game?: string;
  options?: object;
  props?: object;
  host?: string;
  css?: string;
  locale?: 'de';
  strict?: boolean;
}

export const urlOf = (setup: Setup) =>
  `/?${new URLSearchParams(
    Object.entries(setup).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  )}`;

/** Plays the harness's table as a person would. The store is read only to find and check cards. */
export class Table {
  root: Locator;
  /** How far across a card it is gripped, as a share of its width. */
  gripAcross = 0.5;

  constructor(
    readonly page: Page,
    /** Where there is no `host`, the custom element stands in for the component. */
    private readonly asElement = false,
  ) {
    this.root = page.locator('[data-game]');
  }

  async open(setup: Setup) {
    const file = this.asElement && !setup.host ? '/element.html' : '/';
    await this.page.goto(urlOf(setup).replace('/', file));
    if (setup.host === 'iframe')
      this.root = this.page.frameLocator('iframe').locator('[data-game]');
    // An assertion asks ever more rarely, and would notice the end of a deal up to 500 ms late.
    await this.root.evaluate(async (root: HTMLElement) => {
      const isDealing = () => root.isConnected && root.dataset.state === 'dealing';
      while (isDealing()) await new Promise((wake) => setTimeout(wake, 20));
    });
    await this.reaches('playing');
    await this.settled();
  }

  reaches = (phase: string) => expect(this.root).toHaveAttribute('data-state', phase);
  card = (id: string) => this.root.locator(`[data-card="${id}"]`);
  slot = (pile: string) => this.root.locator(`[data-pile="${pile}"]`);
  status = () => this.root.getByRole('status');
  spoken = () => this.root.locator('[aria-live=polite]').last();

  read = <Key extends keyof SolitaireState<unknown>>(key: Key) =>
    this.page.evaluate((name) => store.getState()[name], key) as Promise<
      SolitaireState<unknown>[Key]
    >;

  ids = async (pile: string) => (await this.read('position')).piles[pile]!.map(({ id }) => id);

  /** Through the store, to reach the position that a test is about. */
  skipThrough = (moves: Move[]) =>
    this.page.evaluate((all) => all.forEach((move) => store.getState().play(move)), moves);

  /** Waits until no card is gliding or displaced. */
  settled = () =>
    this.root.evaluate(async (root) => {
      const isAdrift = (card: HTMLElement) =>
        card.style.translate || getComputedStyle(card).transform !== 'none';
      for (let calmFrames = 0; calmFrames < 2;) {
        await new Promise(requestAnimationFrame);
        const cards = [...root.querySelectorAll<HTMLElement>('.kl-card')];
        calmFrames = cards.some(isAdrift) ? 0 : calmFrames + 1;
      }
    });

  /** Stops timers and frames, to look at a glide. `page.clock` must have been installed. */
  freeze = async () => this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);

  async box(locator: Locator) {
    const box = await locator.boundingBox();
    if (!box) throw new Error(`${locator} is not on show`);
    return box;
  }

  /** A point on the strip of a card or slot that shows however tightly it is fanned. */
  async grip(locator: Locator): Promise<Point> {
    const { x, y, width, height } = await this.box(locator);
    return { x: x + width * this.gripAcross, y: y + height * 0.1 };
  }

  /** The first of the top `count` cards, or the slot if that card is missing or face down. */
  private async lead({ piles }: Position, pile: string, count: number) {
    const card = piles[pile]!.at(-count);
    if (!card?.faceUp) return this.slot(pile);
    const alike = this.card(faceOf(card));
    if (Object.values(piles).flat().length === 52) return alike;
    // With two decks a face is shown several times, so its column and its height tell which.
    const left = await this.slot(pile).evaluate((slot: HTMLElement) => slot.offsetLeft);
    const places = await alike.evaluateAll((all: HTMLElement[]) =>
      all.map(({ offsetLeft: x, offsetTop: y }, nth) => ({ x, y, nth })),
    );
    const later = piles[pile]!.slice(-count).filter((each) => faceOf(each) === faceOf(card));
    const inColumn = places.filter(({ x }) => x === left).sort((a, b) => a.y - b.y);
    return alike.nth(inColumn.at(-later.length)!.nth);
  }

  /** Where a move's cards are taken and put. For a draw, that is the stock alone. */
  async ends({ from, to, count, with: partner }: Move): Promise<Point[]> {
    const position = await this.read('position');
    if (to === 'stock' || (from === 'stock' && !partner && to !== 'discard')) {
      return [await this.grip(this.slot('stock'))];
    }
    const places = [this.lead(position, from, count), this.lead(position, partner ?? to, 1)];
    return Promise.all(places.map(async (place) => this.grip(await place)));
  }

  async startDrag(from: Point, to: Point) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
  }

  drag = async (move: Move) => {
    const [from, to] = await this.ends(move);
    await this.startDrag(from!, to ?? from!);
    await this.page.mouse.up();
  };

  click = async (move: Move) => {
    for (const { x, y } of await this.ends(move)) await this.page.mouse.click(x, y);
  };

  /** Makes the moves until the game finishes by itself, checking that each was taken. */
  async playOut(moves: Move[], make: (move: Move) => Promise<void>) {
    const before = await this.read('moveCount');
    for (const [index, move] of moves.entries()) {
      await make(move);
      if ((await this.read('phase')) !== 'playing') break;
      expect(await this.read('moveCount'), JSON.stringify(move)).toBe(before + index + 1);
    }
    await this.reaches('won');
  }

  eventsOf = (type: string) =>
    this.page.evaluate((wanted) => events.filter((event) => event.type === wanted), type);
}

/** Any error or warning in the console fails the test, unless the test expects it. */
export const test = base.extend<{
  table: Table;
  asElement: boolean;
  expectedErrors: RegExp | undefined;
}>({
  asElement: [false, { option: true }],
  expectedErrors: [undefined, { option: true }],
  table: async ({ page, asElement, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (/error|warning/.test(message.type())) errors.push(message.text());
    });
    await use(new Table(page, asElement));
    expect(errors.filter((text) => !expectedErrors?.test(text))).toEqual([]);
  },
});

export function expectNear(actual: Point, expected: Point, within = 1.5) {
  const distance = Math.hypot(actual.x - expected.x, actual.y - expected.y);
  expect(distance, `${JSON.stringify(actual)} to ${JSON.stringify(expected)}`).toBeLessThan(within);
}
