// Makes sure that the tests have a Chromium: one that is installed, else Debian's, else Playwright's.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { chromium } from 'playwright';
import { findChromium } from '../tooling/chromium';
import { run } from './run.js';

// Not Ubuntu, whose package only points to a snap.
const isRootOnDebian = (): boolean =>
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function installWithApt(): boolean {
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  // One unreachable source fails the update, though the others may have what we need.
  run('apt-get', 'update', '-qq');
  return run(
    'apt-get',
    'install',
    '-qq',
    '--yes',
    '--no-install-recommends',
    'chromium-headless-shell',
  );
}

const { CHROMIUM_PATH } = process.env;
if (CHROMIUM_PATH !== undefined && !existsSync(CHROMIUM_PATH)) {
  console.error(`CHROMIUM_PATH names "${CHROMIUM_PATH}", but there is no such file.`);
  process.exit(1);
}

const browser = (): string => findChromium() ?? chromium.executablePath();

const ready =
  existsSync(browser()) ||
  (isRootOnDebian() && installWithApt()) ||
  run('playwright', 'install', 'chromium');

if (!ready) {
  console.error('No Chromium could be installed. Put one on PATH, or name it in CHROMIUM_PATH.');
  process.exit(1);
}

// turbo.json hashes this, so that the checks in a browser run again after it is replaced or updated.
process.env.CHROMIUM_BUILD = `${browser()} ${statSync(browser()).mtimeMs}`;
