import { createPyramidSearch } from '#core/games/pyramid/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createPyramidSearch) };
