import { expect } from '@playwright/test';
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '../seededTest';
import { harnessPort } from '../servers';
import { WORKSPACE } from '../sharedConfig';
import type { PackageManager } from './managers';

// A host's npm would have neither pnpm's settings nor the `NODE_ENV` that a Vite build leaves in
// this process, which would make it skip the host's devDependencies.
// `NO_COLOR` beside Playwright's `FORCE_COLOR` would add a warning to what Node prints.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(?!_).*(registry|proxy|cache))|pnpm_|NODE_(PATH|ENV)$|NO_COLOR$)/.test(
          name,
        ),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
  YARN_ENABLE_TELEMETRY: '0',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

function shell(command: string, cwd: string): string {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`\`${command}\` failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** The path of a package's tarball. */
export function tarball(name: 'klondike-core' | 'klondike-react'): string {
  const folder = join(WORKSPACE, 'dist');
  return join(
    folder,
    readdirSync(folder).find((file) => file.startsWith(name))!,
  );
}

/** Somebody else's project, outside this checkout. */
export class Host {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'klondike-host-'));
  private server?: ChildProcess;
  readonly folder = join(this.scratch, 'app');

  constructor(readonly port: number) {}

  /** A repository that holds the working tree, uncommitted changes included. */
  publishToGit(): { url: string; commit: string } {
    const repository = join(this.scratch, 'repository.git');
    const git = `git --git-dir="${repository}" --work-tree=. -c user.name=test -c user.email=test@example.com`;
    shell(`git init --bare "${repository}"`, this.scratch);
    shell(`${git} add --all && ${git} commit --no-gpg-sign --no-verify -m Snapshot`, WORKSPACE);
    const commit = shell(`${git} rev-parse HEAD`, WORKSPACE).trim();
    return { url: `git+${pathToFileURL(repository)}`, commit };
  }

  /** Starts from a copy of this folder, which is in `hosts` unless its path is absolute. */
  copy(template: string): void {
    cpSync(resolve(import.meta.dirname, 'hosts', template), this.folder, {
      recursive: true,
      filter: (path) => !['node_modules', 'dist'].includes(basename(path)),
    });
  }

  /** Copies the template and adds the libraries with plain npm. */
  install(template: string, ...libraries: string[]): void {
    this.copy(template);
    const quoted = libraries.map((library) => `"${library}"`).join(' ');
    this.run(`npm install ${quoted}`);
  }

  /** Adds these files, by their names. */
  write(files: Map<string, string>): void {
    for (const [name, text] of files) writeFileSync(join(this.folder, name), text);
  }

  /** Runs a command, with that package manager on PATH if one is given, and gives all its output. */
  run(command: string, manager?: PackageManager): string {
    if (!manager) return shell(command, this.folder);
    const packages = manager.packages.map((name) => `--package ${name}`).join(' ');
    return shell(`npx --yes ${packages} -- ${command}`, this.folder);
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
      // The default intervals soon reach a second.
      intervals: [50],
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
