import type { ModuleGenerator } from '../generatedModules';
import { workerSource } from './workerSource';

/** Both the tsup build and Vite use these. */
export const generators: ModuleGenerator[] = [workerSource];
