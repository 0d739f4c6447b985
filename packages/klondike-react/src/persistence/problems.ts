import { fieldOf } from './fieldOf';
import type { SaveProblem } from './types';

/** How long an adapter may take to answer. */
export const PATIENCE_MS = 8000;

export const noAnswer = (): Error => new Error('the adapter did not answer');

export const adapterProblem = (verb: 'load' | 'save', cause: unknown): SaveProblem => ({
  code: `${verb}-failed`,
  message: `Could not ${verb}: ${fieldOf(cause, 'message') ?? cause}`,
  cause,
});
