import type { KlondikePosition } from '../../klondike/rules';
import type { Search, Solution } from '../types';
import { Board } from './board';
import { count } from './cardSets';
import { PositionTable } from './positionTable';
import { spell } from './spell';
import { listSteps, playSafeSteps } from './steps';

const MOST_POSITIONS = 2_000_000;

function* explore(
  position: KlondikePosition,
): Generator<void, number[] | 'unwinnable' | 'unknown'> {
  const board = new Board(position);
  const table = new PositionTable();
  const steps = new Int32Array(128);
  const visits = new Int32Array(4096);
  const queues: number[][] = [];
  let best = 0;
  playSafeSteps(board);
  queues[0] = [table.add(board, 0, 0)];
  let won = board.isWon ? 1 : 0;
  while (!won) {
    while (best < queues.length && !queues[best]?.length) best++;
    const parent = queues[best]?.pop();
    if (!parent) return 'unwinnable';
    if (table.size > MOST_POSITIONS) return 'unknown';
    yield;
    table.load(board, parent);
    const size = listSteps(board, steps);
    for (let index = 0; index < size && !won; index++) {
      const step = steps[index] ?? 0;
      table.load(board, parent);
      board.play(step);
      playSafeSteps(board);
      const child = table.add(board, parent, step);
      if (!child) continue;
      if (board.isWon) won = child;
      const kind = (Math.imul(board.baseA, 0x9e3779b1) + Math.imul(board.baseB, 0x85ebca6b)) >>> 20;
      const seen = (visits[kind] = (visits[kind] ?? 0) + 1);
      const hidden = count(board.unmovedA & ~board.talonA) + count(board.unmovedB & ~board.talonB);
      const rank = hidden + 2 * (32 - Math.clz32(seen));
      (queues[rank] ??= []).push(child);
      best = Math.min(best, rank);
    }
  }
  const replay = new Board(position);
  const line: number[] = [];
  playSafeSteps(replay, line);
  for (const step of table.stepsTo(won)) {
    replay.play(step);
    line.push(step);
    playSafeSteps(replay, line);
  }
  return line;
}

/** A resumable, exact search of any Klondike position. It sees the face-down cards. */
export function createKlondikeSearch(position: KlondikePosition): Search {
  const work = explore(position);
  let nodes = 0;
  let solution: Solution | undefined;
  return {
    get nodes(): number {
      return nodes;
    },
    advance(budget: number): Solution | undefined {
      for (let left = budget; left >= 1 && !solution; left--) {
        const { done, value } = work.next();
        if (!done) nodes++;
        else if (typeof value === 'string') solution = { verdict: value, nodes };
        else solution = { verdict: 'winnable', moves: spell(position, value), nodes };
      }
      return solution;
    },
  };
}
