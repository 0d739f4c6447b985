import { execSync } from 'node:child_process';
import { WORKSPACE } from '../sharedConfig';

/** Every host installs the tarballs that `npm run pack` writes. In `npm test`, the build is cached. */
export default function pack(): void {
  execSync('npm run pack', { cwd: WORKSPACE, stdio: 'inherit' });
}
