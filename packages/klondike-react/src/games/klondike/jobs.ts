import { createKlondikeSearch } from '#core/games/klondike/search/search';
import { solveJob } from '../../analysis/jobs';

export const jobs = { solve: solveJob(createKlondikeSearch) };
