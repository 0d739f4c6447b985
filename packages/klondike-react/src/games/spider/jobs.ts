import { createSpiderSearch } from '#core/games/spider/search/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createSpiderSearch) };
