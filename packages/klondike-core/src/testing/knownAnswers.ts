import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Move } from '../solitaire/types';

const read = (name: string): string =>
  readFileSync(join(import.meta.dirname, '../../../../test-data', name), 'utf8');

const readLines = <Row>(name: string): Row[] =>
  read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const numberedLayouts = (): {
  klondike: { deal: number; tableau: string[][]; stock: string[] }[];
  convergence: { deal: number; tableau: string[][] }[];
} => JSON.parse(read('numbered-layouts.json'));

export const moreLayouts = (): Record<
  string,
  { deal: number; options?: object; tableau: string[][]; stock?: string[]; waste?: string[] }[]
> => JSON.parse(read('more-layouts.json'));

export const klondikeWins = (): { deal: number; draw: 1 | 3; moves: Move[] }[] =>
  readLines('klondike-wins.jsonl');

export const convergenceVerdicts = (): {
  firstDeal: number;
  lastDeal: number;
  unwinnableByFreeCells: Record<4 | 5 | 6 | 7, number[]>;
} => JSON.parse(read('convergence.json'));

export const klondikeVerdicts = (): {
  deal: number;
  draw: 1 | 3;
  winnable: boolean | null;
  peerMs: number;
}[] => readLines('klondike-verdicts.jsonl');

export const unseenPlay = (): {
  setting: 'quick' | 'full';
  draw: 1 | 3;
  deals: [first: number, last: number];
  won: number[];
}[] => JSON.parse(read('unseen-play.json'));

export const moreVerdicts = (): Record<
  'freeCellTwoCells' | 'pyramid' | 'triPeaks',
  { deals: [first: number, last: number]; unwinnable: number[] }
> => JSON.parse(read('more-verdicts.json'));
