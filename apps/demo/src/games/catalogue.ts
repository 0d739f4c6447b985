/** The options that an address can name, each under its query parameter, with the values it takes. */
export const RULES = {
  klondike: {
    draw: [1, 3],
    scoring: ['none', 'standard', 'vegas'],
    passes: ['unlimited', 1, 2, 3],
  },
  spider: { suits: [1, 2, 4] },
  freecell: { cells: [1, 2, 3, 4] },
  pyramid: {},
  tripeaks: {},
  convergence: { cells: [4, 5, 6, 7] },
  yukon: {},
} as const;

type SolitaireId = keyof typeof RULES;

/** Every page, under the `game` of its address, in the order of the menu. */
export const PAGE_NAMES = {
  klondike: 'Klondike',
  spider: 'Spider',
  freecell: 'FreeCell',
  pyramid: 'Pyramid',
  tripeaks: 'TriPeaks',
  convergence: 'Convergence',
  yukon: 'Yukon',
  'crown-rush': 'Crown Rush',
  playground: 'Playground',
};

export type PageId = keyof typeof PAGE_NAMES;

const isPage = (id: string): id is PageId => id in PAGE_NAMES;

export const PAGES: PageId[] = Object.keys(PAGE_NAMES).filter(isPage);

export const isSolitaire = (id: PageId): id is SolitaireId => id in RULES;
