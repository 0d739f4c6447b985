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
  'aces-up': {},
  'bakers-game': {},
  'beleaguered-castle': {},
  'black-hole': {},
  canfield: {},
  'forty-thieves': {},
  golf: {},
  'la-belle-lucie': {},
  scorpion: {},
  'seahaven-towers': {},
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
  'aces-up': 'Aces Up',
  'bakers-game': 'Baker’s Game',
  'beleaguered-castle': 'Beleaguered Castle',
  'black-hole': 'Black Hole',
  canfield: 'Canfield',
  'forty-thieves': 'Forty Thieves',
  golf: 'Golf',
  'la-belle-lucie': 'La Belle Lucie',
  scorpion: 'Scorpion',
  'seahaven-towers': 'Seahaven Towers',
  yukon: 'Yukon',
  'crown-rush': 'Crown Rush',
  playground: 'Playground',
};

export type PageId = keyof typeof PAGE_NAMES;

const isPage = (id: string): id is PageId => id in PAGE_NAMES;

export const PAGES: PageId[] = Object.keys(PAGE_NAMES).filter(isPage);

/** The games that most visitors come for, which the menu shows first and largest. */
export const MAIN_GAMES: PageId[] = PAGES.slice(0, 6);

export const MORE_GAMES: PageId[] = PAGES.slice(6).filter((id) => id !== 'playground');

export const isSolitaire = (id: PageId): id is SolitaireId => id in RULES;
