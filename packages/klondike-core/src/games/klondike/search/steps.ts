import { HOME, cardOf, type Board } from './board';
import { bitA, bitB, has, lowest, safeCards } from './cardSets';

/** Sends home every card that is safe there, and adds those steps to `line`. */
export function playSafeSteps(board: Board, line?: number[]): void {
  // Unless the talon is a reserve, taking even a safe card from it changes what drawing reaches.
  const { isReserve, allA, allB } = board.talon;
  const talonA = isReserve ? allA : 0;
  const talonB = isReserve ? allB : 0;
  for (;;) {
    const a = (board.topA | (board.unmovedA & talonA)) & board.wantedA & safeCards(board.homeB);
    const b = (board.topB | (board.unmovedB & talonB)) & board.wantedB & safeCards(board.homeA);
    if (!(a | b)) return;
    const step = lowest(a, b) + HOME;
    board.play(step);
    line?.push(step);
  }
}

function addSteps(steps: Int32Array, size: number, word: number, first: number): number {
  for (let rest = word; rest; rest &= rest - 1) steps[size++] = first + lowest(rest, 0);
  return size;
}

/** Writes the steps worth trying into `steps`, the best last, and returns how many there are. */
export function listSteps(board: Board, steps: Int32Array): number {
  const { homeA, homeB, baseA, baseB, fitsA, fitsB, wantedA, wantedB } = board;
  let reachA = 0;
  let reachB = 0;
  for (let index = board.talon.listReachable(board, steps, 0); index--;) {
    reachA |= bitA(steps[index] ?? 0);
    reachB |= bitB(steps[index] ?? 0);
  }
  let size = 0;
  size = addSteps(steps, size, fitsA & homeA & ~(homeB >> 2) & ~safeCards(homeB), 0);
  size = addSteps(steps, size, fitsB & homeB & ~(homeA >> 2) & ~safeCards(homeA), 32);
  size = addSteps(steps, size, fitsA & reachA, 0);
  size = addSteps(steps, size, fitsB & reachB, 32);
  size = addSteps(steps, size, wantedA & (reachA | board.topA), HOME);
  size = addSteps(steps, size, wantedB & (reachB | board.topB), HOME + 32);
  size = addSteps(steps, size, fitsA & baseA, 0);
  return addSteps(steps, size, fitsB & baseB, 32);
}

/** How many draws must come before a step, or `Infinity` if it is not legal. */
export function drawsBefore(board: Board, step: number): number {
  const { homeA, homeB } = board;
  const card = cardOf(step);
  const hasPlace =
    step & HOME ? has(board.wantedA, board.wantedB, card) : has(board.fitsA, board.fitsB, card);
  if (!hasPlace) return Infinity;
  if (board.inTalon(card)) return board.talon.drawsTo(board, card);
  const isFree =
    step & HOME
      ? has(board.topA, board.topB, card)
      : has(board.baseA | (homeA & ~(homeB >> 2)), board.baseB | (homeB & ~(homeA >> 2)), card);
  return isFree ? 0 : Infinity;
}
