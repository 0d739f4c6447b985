import { expect, fireEvent, waitFor, within } from 'storybook/test';

/** Parts that load on demand can be slow to arrive from a development server. */
export const PATIENCE = { timeout: 30_000 };

export async function eventually(check: () => unknown): Promise<void> {
  await waitFor(check, PATIENCE);
}

/**
 * Reads and plays the table inside `parent` through its DOM contract. A tap is a bare click, as a
 * screen reader sends, so a story that plays itself on a docs page never takes the focus.
 */
function controlsOf(parent: HTMLElement) {
  function find(selector: string): HTMLElement {
    const element = parent.querySelector<HTMLElement>(selector);
    if (!element) throw new Error(`Nothing matches ${selector}`);
    return element;
  }
  const root = () => find('[data-game]');
  const card = (id: string) => find(`[data-card="${id}"]`);
  const pile = (id: string) => find(`[data-pile="${id}"]`);
  return {
    root,
    card,
    pile,
    status: () => within(root()).getByRole('status'),
    reaches: (state: string) =>
      eventually(() => expect(root()).toHaveAttribute('data-state', state)),
    tapCard: (id: string) => fireEvent.click(card(id)),
    tapPile: (id: string) => fireEvent.click(pile(id)),
    press: (name: string) => fireEvent.click(within(root()).getByRole('button', { name })),
    /** The piles that reach outside the table. */
    overflowing(): HTMLElement[] {
      const bounds = root().getBoundingClientRect();
      return [...root().querySelectorAll<HTMLElement>('[data-pile]')].filter((slot) => {
        const { left, right, bottom } = slot.getBoundingClientRect();
        return left < bounds.left || right > bounds.right || bottom > bounds.bottom;
      });
    },
  };
}

/** The table inside `parent`, once it has a game. Its cards may still be on their way. */
export async function tableIn(parent: HTMLElement) {
  const table = controlsOf(parent);
  await eventually(() =>
    expect(table.root().querySelector('[data-pile]')).toHaveAttribute('aria-label'),
  );
  return table;
}

/** The table inside `parent`, once its cards are dealt. */
export async function dealtTable(parent: HTMLElement) {
  const table = controlsOf(parent);
  await table.reaches('playing');
  return table;
}

/** A play function for a story with the `phone` parameters. */
export async function fitsAPhone({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> {
  const table = await dealtTable(canvasElement);
  await expect(table.root().offsetWidth).toBe(320);
  await expect(table.overflowing()).toEqual([]);
}
