import { readFile } from 'node:fs/promises';

/** An entry of the list that Vite's `build.license` writes. */
export interface Library {
  name: string;
  version: string;
  text?: string;
}

const rootFile = (name: string): Promise<string> =>
  readFile(new URL(`../../${name}`, import.meta.url), 'utf8');

function sectionOf({ name, version, text }: Library): string {
  if (!text) throw new Error(`The build bundles ${name}, which comes with no licence text.`);
  return `# ${name} ${version}\n\n${text}\n`;
}

/** The text of a `licences.txt`: our own notices, and then those of the bundled libraries. */
export async function licencesOf(libraries: Library[]): Promise<string> {
  const sections = [
    `# Solitaire\n\n${await rootFile('LICENSE')}`,
    await rootFile('NOTICE.md'),
    ...libraries.map(sectionOf),
  ];
  // Many servers name no encoding for a text file, and the byte order mark does.
  return `\ufeff${sections.join('\n')}`;
}
