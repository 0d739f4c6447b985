import { createFreeCellSearch } from '#core/games/freeCell/search/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createFreeCellSearch) };
