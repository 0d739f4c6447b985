import { execSync } from 'node:child_process';
import { WORKSPACE } from '../sharedConfig';

/** Every host installs the tarballs that `npm run pack` writes. */
export default function pack(): void {
  execSync('npm run pack', { cwd: WORKSPACE, stdio: ['ignore', 'pipe', 'inherit'] });
}
