import { readFileSync } from 'node:fs';
import type { Move } from '../solitaire/types';

const read = (name: string): string =>
  readFileSync(new URL(`../../../../test-data/${name}`, import.meta.url), 'utf8');

export const numberedLayouts = (): {
  klondike: { deal: number; tableau: string[][]; stock: string[] }[];
  convergence: { deal: number; tableau: string[][] }[];
} => JSON.parse(read('numbered-layouts.json'));

export const klondikeWins = (): { deal: number; draw: 1 | 3; moves: Move[] }[] =>
  read('klondike-wins.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const convergenceVerdicts = (): {
  firstDeal: number;
  lastDeal: number;
  unwinnableByFreeCells: Record<4 | 5 | 6 | 7, number[]>;
} => JSON.parse(read('convergence.json'));
