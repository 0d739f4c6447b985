import { HOME, type Board } from './board';
import { ALL, bitA, bitB, both, has, lowest } from './cardSets';

/** Cards of one family that nothing could need on the tableau, given the other family's cards at home. */
function safeCards(otherHome: number): number {
  const oppositeTwoBelow = (both(otherHome) << 4) | 0xf;
  const sameThreeBelow = (both(otherHome) << 6) | 0x3f;
  return oppositeTwoBelow & sameThreeBelow;
}

/** Sends home every card that is safe there, and adds those steps to `line`. */
export function playSafeSteps(board: Board, line?: number[]): void {
  const anyOrder = board.draw === 1 ? ALL : 0;
  for (;;) {
    const { homeA, homeB, unmovedA, unmovedB } = board;
    const readyA =
      (board.openA & (board.builtA | board.baseA)) | (unmovedA & board.talonA & anyOrder);
    const readyB =
      (board.openB & (board.builtB | board.baseB)) | (unmovedB & board.talonB & anyOrder);
    const a = readyA & board.wantedA & safeCards(homeB);
    const b = readyB & board.wantedB & safeCards(homeA);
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
  const { homeA, homeB, unmovedA, unmovedB, baseA, baseB, openA, openB, waste, draw } = board;
  const { wantedA, wantedB, kingsWithRoom, talonSize } = board;
  let reachA = 0;
  let reachB = 0;
  let place = 0;
  for (const card of board.talon) {
    if (!has(unmovedA, unmovedB, card)) continue;
    place++;
    if (
      place % draw === 0 ||
      place === talonSize ||
      (place >= waste && (place - waste) % 3 === 0)
    ) {
      reachA |= bitA(card);
      reachB |= bitB(card);
    }
  }
  const fitsA = (openA >> 2) | kingsWithRoom;
  const fitsB = (openB >> 2) | kingsWithRoom;
  let size = 0;
  size = addSteps(steps, size, fitsA & homeA & ~(homeB >> 2) & ~safeCards(homeB), 0);
  size = addSteps(steps, size, fitsB & homeB & ~(homeA >> 2) & ~safeCards(homeA), 32);
  size = addSteps(steps, size, fitsA & reachA, 0);
  size = addSteps(steps, size, fitsB & reachB, 32);
  size = addSteps(steps, size, wantedA & (reachA | (openA & (board.builtA | baseA))), HOME);
  size = addSteps(steps, size, wantedB & (reachB | (openB & (board.builtB | baseB))), HOME + 32);
  size = addSteps(steps, size, fitsA & baseA, 0);
  return addSteps(steps, size, fitsB & baseB, 32);
}
