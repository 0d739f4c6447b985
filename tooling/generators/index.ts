import type { ModuleGenerator } from '../generatedModules';

/** Both the tsup build and Vite use these. */
export const generators: ModuleGenerator[] = [];
