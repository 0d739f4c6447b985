import { parseDealNumber } from 'klondike-core';
import { isSolitaire, PAGES, RULES, type PageId } from '../games/catalogue';
import { ENGLISH, nameOf, type Language } from '../language/language';
import type { Route, RouteRules } from './route';

interface Problem {
  /** The part of the address at fault, such as `draw=2`. */
  given: string;
  reason: string;
}

interface Address {
  /** What is left when the problems are ignored. */
  route: Route;
  problems: Problem[];
}

type Choices = { readonly [Name in keyof RouteRules]: readonly RouteRules[Name][] };

/** Today begins this long before it does in UTC, in the earliest time zone. */
const EARLIEST_ZONE_MS = 14 * 60 * 60 * 1000;

const choicesOf = (page: PageId): Choices => (isSolitaire(page) ? RULES[page] : {});

export const parseDeal = (text: string): Route['deal'] =>
  text.trim().toLowerCase() === 'daily' ? 'daily' : parseDealNumber(text);

/** A real day that has begun somewhere, so that a link from a friend further east works. */
function parseDate(text: string): string | undefined {
  const time = Date.parse(text);
  const hasBegun = time >= 0 && time <= Date.now() + EARLIEST_ZONE_MS;
  return hasBegun && new Date(time).toISOString().slice(0, 10) === text ? text : undefined;
}

/** Reads `Free-Cell`, `free_cell` and `freecell` alike, and `Baker's Game` as `bakers-game`. */
const simplify = (text: unknown): string =>
  String(text)
    .toLowerCase()
    .replace(/(?<=[a-z])[-_'’\s]+(?=[a-z])/g, '')
    .trim();

const oneOf =
  <Choice>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => simplify(choice) === simplify(text));

/** Parameters that are not ours, such as those that trackers add, are ignored. */
export function readAddress(
  { search, hash }: Pick<URL, 'search' | 'hash'>,
  { code, words }: Language = ENGLISH,
): Address {
  // To a browser, `?deal=#24` is an empty deal and a fragment.
  const query = new URLSearchParams(/[?&]deal=$/.test(search) ? search + hash : search);
  const problems: Problem[] = [];
  let game: PageId = 'klondike';

  const list = (items: readonly unknown[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat(code === 'en' ? 'en-GB' : code, { type }).format(items.map(String));

  function read<Value>(
    name: keyof Route | 'room',
    isFor: (page: PageId) => boolean,
    parse: (text: string) => Value | undefined,
    rule: () => string,
  ): Value | undefined {
    const texts = query.getAll(name);
    if (texts.length === 0) return undefined;
    const refuse = (reason: string): undefined => {
      problems.push({ given: texts.map((text) => `${name}=${text}`).join('&'), reason });
    };
    if (!isFor(game)) {
      const owners = PAGES.filter(isFor).map((page) => nameOf(page, words));
      return refuse(words.onlyFor(list(owners.sort(), 'conjunction'), nameOf(game, words)));
    }
    const values = new Set(texts.map(parse));
    if (values.has(undefined)) return refuse(rule());
    return values.size > 1 ? refuse(words.onlyOne) : [...values][0];
  }

  function readRule<Name extends keyof RouteRules>(name: Name): RouteRules[Name] {
    const choices: readonly RouteRules[Name][] = choicesOf(game)[name] ?? [];
    const rule = (): string => words.rules[name](list(choices, 'disjunction'), nameOf(game, words));
    return read(name, (page) => name in choicesOf(page), oneOf(choices), rule);
  }

  const named = read('game', Boolean, oneOf(PAGES), () =>
    words.gamesAre(list(PAGES, 'conjunction')),
  );
  // The other parameters can't be judged against a game that is unknown.
  if (problems.length > 0) return { route: { game }, problems };
  game = named ?? game;

  const deal = read('deal', isSolitaire, parseDeal, () => words.dealRule);
  const parseDay = (text: string): string | undefined =>
    deal === 'daily' ? parseDate(text) : undefined;
  const route: Route = {
    game,
    deal,
    date: read('date', isSolitaire, parseDay, () => words.dateRule),
    draw: readRule('draw'),
    scoring: readRule('scoring'),
    passes: readRule('passes'),
    cells: readRule('cells'),
    suits: readRule('suits'),
  };
  // Crown Rush reads its room itself.
  read('room', (page) => page === 'crown-rush', String, String);
  return { route, problems };
}
