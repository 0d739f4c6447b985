import { createTriPeaksSearch } from '#core/games/triPeaks/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createTriPeaksSearch) };
