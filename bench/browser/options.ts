import { parseArgs } from 'node:util';
import { resolveCommit } from './builds';
import type { Screen } from './stage';

export interface Options {
  parts: string[];
  /** The full hash of the commit to measure beside the working tree. */
  against?: string;
  screen: Screen;
  /** How many times each table takes its turn at `input`. */
  rounds: number;
  /** How many moves it plays in one turn. */
  moves: number;
}

const USAGE = '--against <commit> --screen 375x667 --rounds 3 --moves 30';

function count(flag: string, text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new Error(`--${flag} must be a whole number from 1 to 9999, but is "${text}".`);
}

function parseOptions(allParts: string[]): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      screen: { type: 'string', default: '375x667' },
      rounds: { type: 'string', default: '3' },
      moves: { type: 'string', default: '30' },
    },
  });
  const unknown = positionals.find((name) => !allParts.includes(name));
  if (unknown !== undefined) throw new Error(`No part is called "${unknown}".`);
  const size = /^([1-9]\d{2,3})[x×]([1-9]\d{2,3})$/.exec(values.screen);
  if (!size) throw new Error(`--screen must be a size like 375x667, but is "${values.screen}".`);
  return {
    parts: positionals.length ? positionals : allParts,
    against: values.against === undefined ? undefined : resolveCommit(values.against),
    screen: { width: Number(size[1]), height: Number(size[2]) },
    rounds: count('rounds', values.rounds),
    moves: count('moves', values.moves),
  };
}

/** Reads the command line, or ends the process saying what is wrong with it. */
export function readOptions(allParts: string[]): Options {
  try {
    return parseOptions(allParts);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Parts: ${allParts.join(' ')}\nOptions: ${USAGE}`);
    process.exit(2);
  }
}
