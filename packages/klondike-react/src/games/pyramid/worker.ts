import { serveJobs } from '../../analysis/jobs';
import { jobs } from './jobs';

serveJobs(jobs);
