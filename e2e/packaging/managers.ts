/** A package manager that a host may use. npx fetches it, so the suite needs none installed. */
export interface PackageManager {
  program: 'npm' | 'pnpm' | 'yarn';
  /** The registry packages that put the program on PATH. */
  packages: string[];
  /** What Node needs in order to find the installed packages. */
  nodeArguments?: string;
}

export type ManagerName = 'npm 11' | 'npm 12' | 'pnpm 10' | 'pnpm 12' | 'Yarn 1' | 'Yarn 4';

export const MANAGERS: Record<ManagerName, PackageManager> = {
  'npm 11': { program: 'npm', packages: ['npm@11.19.1'] },
  // npm 12 does not run on Node 20.
  'npm 12': { program: 'npm', packages: ['node@24.24.0', 'npm@12.2.3'] },
  'pnpm 10': { program: 'pnpm', packages: ['pnpm@10.34.10'] },
  'pnpm 12': { program: 'pnpm', packages: ['pnpm@12.30.1'] },
  'Yarn 1': { program: 'yarn', packages: ['yarn@1.22.22'] },
  'Yarn 4': {
    program: 'yarn',
    packages: ['@yarnpkg/cli-dist@4.19.0'],
    nodeArguments: '--require ./.pnp.cjs --no-warnings --experimental-loader ./.pnp.loader.mjs',
  },
};
