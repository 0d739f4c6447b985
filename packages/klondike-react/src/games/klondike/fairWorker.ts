import { serveJobs } from '../../analysis/jobs';
import { jobs } from './fairJobs';

serveJobs(jobs);
