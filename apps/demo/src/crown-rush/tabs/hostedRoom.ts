import { Matches, type Match } from 'klondike-core';
import { crownRush, type Move, type State } from '../rules';
import { numberedSeats } from '../seats';
import { readSaved, writeSaved } from '../tabStorage';

/** Everything that the host's tab knows. */
export interface HostedRoom {
  /** 0 until every seat has been filled. */
  round: number;
  /** The guests' tokens, in seating order after the host. */
  tokens: string[];
  match: Match<State, Move>;
}

export const dealMatch = (size: number): HostedRoom['match'] =>
  Matches.start(crownRush, {
    players: numberedSeats('Player', size),
    seed: crypto.getRandomValues(new Uint32Array(4)),
  });

export const newRoom = (size: number): HostedRoom => ({
  round: 0,
  tokens: Array.from({ length: size - 1 }, () => ''),
  match: dealMatch(size),
});

export function saveRoom(code: string, { round, tokens, match }: HostedRoom): void {
  const { players, seed, moves } = match;
  writeSaved(`host:${code}`, JSON.stringify({ round, tokens, players, seed, moves }));
}

/** The room that this tab held before a reload, unless there was none or its record is damaged. */
export function loadRoom(code: string): HostedRoom | undefined {
  const text = readSaved(`host:${code}`);
  if (text === null) return undefined;
  try {
    const { round, tokens, ...record } = JSON.parse(text);
    const replayed = Matches.replay(crownRush, record);
    if (!replayed.ok || !Number.isInteger(round)) return undefined;
    const guests = replayed.value.players.slice(1);
    return { round, tokens: guests.map((_, at) => String(tokens[at])), match: replayed.value };
  } catch {
    return undefined;
  }
}
