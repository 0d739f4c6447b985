import type { ModuleGenerator } from '../generatedModules';
import { courts } from './courts.ts';
import { workerSource } from './workerSource.ts';

/** Both the tsup build and Vite use these. */
export const generators: ModuleGenerator[] = [courts, workerSource];
