import { parseDealNumber } from 'klondike-core';
import { CELLS, DRAWS, PAGES, PAGE_NAMES, type Page, type Route } from './route';

export interface Problem {
  /** The part of the address at fault, such as `draw=2`. */
  given: string;
  reason: string;
}

export interface Address {
  /** What is left when the problems are ignored. */
  route: Route;
  problems: Problem[];
}

/** The pages that each parameter is for. Crown Rush reads `room` itself. */
const OWNERS: Record<'game' | 'deal' | 'draw' | 'cells' | 'room', readonly Page[]> = {
  game: PAGES,
  deal: ['klondike', 'convergence'],
  draw: ['klondike'],
  cells: ['convergence'],
  room: ['crown-rush'],
};

export const DEAL_RULE = 'A deal is a whole number from 1 to 2,147,483,647, or “daily”.';

export const parseDeal = (text: string): Route['deal'] =>
  text.trim().toLowerCase() === 'daily' ? 'daily' : parseDealNumber(text);

const oneOf =
  <Choice>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => String(choice) === text.trim().toLowerCase());

/** Parameters that are not ours, such as those that trackers add, are ignored. */
export function readAddress({ search, hash }: Pick<URL, 'search' | 'hash'>): Address {
  // To a browser, `?deal=#24` is an empty deal and a fragment.
  const query = new URLSearchParams(/[?&]deal=$/.test(search) ? search + hash : search);
  const problems: Problem[] = [];
  let game: Page = 'klondike';

  function read<Value>(
    name: keyof typeof OWNERS,
    parse: (text: string) => Value | undefined,
    rule: string,
  ): Value | undefined {
    const texts = query.getAll(name);
    if (texts.length === 0) return undefined;
    const refuse = (reason: string): undefined => {
      problems.push({ given: texts.map((text) => `${name}=${text}`).join('&'), reason });
    };
    if (!OWNERS[name].includes(game)) {
      const owners = OWNERS[name].map((page) => PAGE_NAMES[page]).join(' and ');
      return refuse(`That is for ${owners}, and this link is to ${PAGE_NAMES[game]}.`);
    }
    const values = new Set(texts.map(parse));
    if (values.has(undefined)) return refuse(rule);
    return values.size > 1 ? refuse('A link can name only one of these.') : [...values][0];
  }

  const named = read('game', oneOf(PAGES), `The games here are ${PAGES.join(', ')}.`);
  // The other parameters can't be judged against a game that is unknown.
  if (problems.length > 0) return { route: { game }, problems };
  game = named ?? game;

  const route: Route = {
    game,
    deal: read('deal', parseDeal, DEAL_RULE),
    draw: read('draw', oneOf(DRAWS), 'Klondike draws 1 card or 3.'),
    cells: read('cells', oneOf(CELLS), 'Convergence has 4, 5, 6 or 7 free cells.'),
  };
  read('room', String, '');
  return { route, problems };
}
