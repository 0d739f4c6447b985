export const PAGES = ['klondike', 'convergence', 'crown-rush', 'playground'] as const;
export type Page = (typeof PAGES)[number];

export const PAGE_NAMES: Record<Page, string> = {
  klondike: 'Klondike',
  convergence: 'Convergence',
  'crown-rush': 'Crown Rush',
  playground: 'Playground',
};

export const DRAWS = [1, 3] as const;
export const CELLS = [4, 5, 6, 7] as const;

/** What an address names. Each field is the query parameter of the same name. */
export interface Route {
  game: Page;
  /** Without one, a table shows the player's own game. */
  deal?: number | 'daily';
  draw?: (typeof DRAWS)[number];
  cells?: (typeof CELLS)[number];
}

/** Keeps the page's own path, so that links hold wherever the site is served from. */
export function hrefOf({ game, deal, draw, cells }: Route): string {
  const fields = { game: game === 'klondike' ? undefined : game, deal, draw, cells };
  const url = new URL(location.href);
  url.hash = url.search = '';
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

export function titleOf({ game, deal }: Route): string {
  if (deal === undefined) return PAGE_NAMES[game];
  return `${PAGE_NAMES[game]}, ${deal === 'daily' ? 'daily deal' : `deal ${deal.toLocaleString('en')}`}`;
}
