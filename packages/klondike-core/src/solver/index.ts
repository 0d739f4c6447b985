export { solve, type SolveOptions } from './solve';
export type { Solution } from './types';
