import { adviceJob } from '#core/games/klondike/fair/advise';
import { reviewFairly } from '#core/games/klondike/fair/review';
import type { KlondikeOptions } from '#core/games/klondike/klondike';
import type { FairJobs } from '../../analysis/jobs';

export const jobs: FairJobs<KlondikeOptions> = { advise: adviceJob, review: reviewFairly };
