// Tests run the manual's own code, so that it cannot show any that fails.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';

const blocksIn = (page: string): string[] =>
  [...readFileSync(join(WORKSPACE, page), 'utf8').matchAll(/^```\w+\n([^]*?)^```/gm)].map(
    ([, code]) => code,
  );

/** The page's first code block that matches. */
export function blockIn(page: string, pattern: RegExp): string {
  const block = blocksIn(page).find((code) => pattern.test(code));
  if (!block) throw new Error(`No code block of ${page} matches ${pattern}.`);
  return block;
}

/** The code blocks that start with a file's name in a comment, by that name. */
export const filesIn = (page: string): Map<string, string> =>
  new Map(
    blocksIn(page).flatMap((code) => {
      const [, name] = /^(?:\/\/|<!--) (\S+)(?: -->)?\n/.exec(code) ?? [];
      return name ? [[name, code] as const] : [];
    }),
  );
