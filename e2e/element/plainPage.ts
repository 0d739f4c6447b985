import { expect, type Locator, type Page } from '@playwright/test';
import { Table, test as base } from '../table/driver';

declare global {
  /** Every `solitaire-` event that has reached the document. */
  const heard: { type: string; id: string; detail: Record<string, unknown> }[];
}

const TYPES = ['ready', 'error', 'exit', 'deal', 'start', 'pick-up', 'move', 'undo', 'win'];

export const SCRIPT = '<script type="module" src="/element/element.js"></script>';

/** A page of plain HTML on the harness's origin, which serves the element's folder. */
export class PlainPage {
  readonly element: Locator;

  constructor(readonly page: Page) {
    this.element = page.locator('solitaire-game');
  }

  async open(body: string, { script = SCRIPT, headers = {} } = {}) {
    const head = `<meta charset="utf-8"><title>Puzzles</title>${script}`;
    const html = `<!doctype html><html lang="en"><head>${head}</head><body><main>${body}</main>`;
    await this.page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
    await this.page.route('**/plain.html', (route) =>
      route.fulfill({ contentType: 'text/html', headers, body: html }),
    );
    await this.page.goto('/plain.html');
  }

  /** The table of an element, once it can be played. The driver then reads that element's store. */
  async table(element = this.element) {
    const table = new Table(this.page);
    table.root = element.locator('[data-game]');
    await table.reaches('playing');
    await table.settled();
    await element.evaluate(({ store }: HTMLElementTagNameMap['solitaire-game']) => {
      Object.assign(window, { store });
    });
    return table;
  }

  /** Sets each attribute, or removes it for `null`, in one go. */
  set = (attributes: Record<string, string | null>, element = this.element) =>
    element.evaluate((target, all) => {
      for (const [name, value] of Object.entries(all)) {
        if (value === null) target.removeAttribute(name);
        else target.setAttribute(name, value);
      }
    }, attributes);

  heard = (type: string) =>
    this.page.evaluate((wanted) => heard.filter((event) => event.type === wanted), type);

  expectNoError = async () => expect(await this.heard('error')).toEqual([]);
}

export const test = base.extend<{ plain: PlainPage }>({
  // `table` is what fails a test for an error in the console.
  plain: async ({ table: { page } }, use) => {
    await page.addInitScript((types) => {
      Object.assign(window, { heard: [] });
      for (const type of types) {
        document.addEventListener(`solitaire-${type}`, ({ target, detail }: CustomEvent) =>
          heard.push({ type, id: (target as Element).id, detail }),
        );
      }
    }, TYPES);
    await use(new PlainPage(page));
  },
});
