import type { ModuleGenerator } from '../generatedModules';
import { courts } from './courts';
import { workerSource } from './workerSource';

/** Both the tsup build and Vite use these. */
export const generators: ModuleGenerator[] = [courts, workerSource];
