import { createConvergenceSearch } from '#core/solver/convergence/search';
import { serveSearches } from './serveSearches';

serveSearches(createConvergenceSearch);
