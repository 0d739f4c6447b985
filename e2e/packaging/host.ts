import { test as base, expect } from '@playwright/test';
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { harnessPort } from '../servers';
import { WORKSPACE } from '../sharedConfig';

// A host's npm would have neither pnpm's settings nor the `NODE_ENV` that a Vite build leaves in
// this process, which would make it skip the host's devDependencies.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_.*(registry|proxy|cache))|pnpm_|NODE_(PATH|ENV)$)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};

function shell(command: string, cwd: string): string {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`\`${command}\` failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Somebody else's project, outside this checkout. */
export class Host {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'klondike-host-'));
  private server?: ChildProcess;
  readonly folder = join(this.scratch, 'app');

  constructor(readonly port: number) {}

  /** The path of a built package's tarball. */
  pack(name: string): string {
    shell(`npm pack "${join(WORKSPACE, 'packages', name)}"`, this.scratch);
    return join(
      this.scratch,
      readdirSync(this.scratch).find((file) => file.endsWith('.tgz'))!,
    );
  }

  /** The URL of a repository that holds the working tree, uncommitted changes included. */
  publishToGit(): string {
    const repository = join(this.scratch, 'repository.git');
    const git = `git --git-dir="${repository}" --work-tree=. -c user.name=test -c user.email=test@example.com`;
    shell(`git init --bare "${repository}"`, this.scratch);
    shell(`${git} add --all && ${git} commit --no-gpg-sign --no-verify -m Snapshot`, WORKSPACE);
    return `git+${pathToFileURL(repository)}`;
  }

  /** Starts from a folder of `hosts`, and adds `library` with plain npm. */
  install(template: string, library: string): void {
    cpSync(join(import.meta.dirname, 'hosts', template), this.folder, { recursive: true });
    this.run(`npm install --prefer-offline --no-audit --no-fund "${library}"`);
  }

  run(command: string): string {
    return shell(command, this.folder);
  }

  /** Runs Node with these arguments, in place of any earlier server, and gives the page's URL. */
  async serve(args: string): Promise<string> {
    await this.stop();
    this.server = spawn(process.execPath, [...args.split(' '), String(this.port)], {
      cwd: this.folder,
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const url = `http://localhost:${this.port}`;
    await expect(async () => expect((await fetch(url)).status).toBe(200)).toPass({
      timeout: 60_000,
    });
    return url;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.scratch, { recursive: true, maxRetries: 5 });
  }

  private async stop(): Promise<void> {
    if (this.server?.kill('SIGKILL')) await once(this.server, 'exit');
  }
}

export const test = base.extend<{ host: Host }>({
  async host({}, use, { parallelIndex }) {
    const host = new Host(harnessPort + parallelIndex);
    await use(host);
    await host.remove();
  },
});
