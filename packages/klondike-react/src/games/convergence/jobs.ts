import { createConvergenceSearch } from '#core/games/convergence/search/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createConvergenceSearch) };
