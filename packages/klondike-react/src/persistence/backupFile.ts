// The text of a backup: indented JSON with every game's data, and a checksum of what it says.
import * as v from 'valibot';
import { FORMAT_VERSION, readLists, writeLists } from '#core/saves/format';
import { canonicalJson, causeOf, check, damaged, wholeNumber } from '#core/saves/json';
import type { PlayerData } from '#core/saves/types';
import { hash } from './keys';

/** What `importData` rejects with when the text is at fault. */
export interface BackupError extends Error {
  code: 'backup-too-large' | 'backup-foreign' | 'backup-too-new' | 'backup-damaged';
}

/** Each game's data, by the game's name. */
type Backup = ReadonlyMap<string, PlayerData>;

const FORMAT = 'klondike-react backup';
const MOST_BYTES = 5_000_000;

function refuse(code: BackupError['code'], message: string): never {
  throw Object.assign(new Error(message), { code });
}

const gamesOf = (backup: Backup): object =>
  Object.fromEntries(
    [...backup].map(([game, data]) => [
      game,
      // These three describe the storage, and not the player.
      writeLists({ ...data, origins: [], erased: [], keys: [] }, { isNamed: true }),
    ]),
  );

const checksumOf = (backup: Backup): string => hash(canonicalJson(gamesOf(backup)));

export const writeBackup = (backup: Backup): string =>
  JSON.stringify(
    {
      format: FORMAT,
      version: FORMAT_VERSION,
      checksum: checksumOf(backup),
      games: gamesOf(backup),
    },
    null,
    2,
  );

function readGames(json: unknown): Backup {
  const name = v.pipe(v.string(), v.regex(/^[\w-]+$/));
  const schema = v.object({
    version: v.literal(FORMAT_VERSION),
    checksum: v.string(),
    games: v.record(name, v.looseObject({})),
  });
  const { games, checksum } = check(schema, json);
  const backup = new Map<string, PlayerData>();
  for (const [game, lists] of Object.entries(games)) {
    const faults: string[] = [];
    backup.set(
      game,
      readLists(lists, (cause) => faults.push(cause)),
    );
    if (faults.length) damaged(`${game}: ${faults[0]}`);
  }
  // The rules of a host's own game are not at hand, so only this can catch a changed move.
  if (checksum !== checksumOf(backup)) damaged('its contents do not match its checksum');
  return backup;
}

/** Throws a `BackupError` unless the whole backup is sound. */
export function readBackup(text: string): Backup {
  if (typeof text !== 'string') {
    throw new TypeError(
      'importData needs the text of a backup. For a file, pass await file.text()',
    );
  }
  if (text.length > MOST_BYTES || new Blob([text]).size > MOST_BYTES) {
    refuse('backup-too-large', 'The backup is larger than 5 MB');
  }
  if (!text.includes(`"${FORMAT}"`)) {
    refuse(
      'backup-foreign',
      `This is not a solitaire backup: it ${text.trim() ? `lacks "format": "${FORMAT}"` : 'is empty'}`,
    );
  }
  let json: unknown;
  try {
    // This also takes off a byte order mark, and the no-break spaces with which mail programs indent.
    json = JSON.parse(text.replace(/^\s+/gm, ''));
    if (check(v.object({ version: wholeNumber() }), json).version <= FORMAT_VERSION)
      return readGames(json);
  } catch (cause) {
    refuse('backup-damaged', `The backup is damaged: ${causeOf(cause)}`);
  }
  return refuse(
    'backup-too-new',
    'The backup comes from a later release, which this one cannot read',
  );
}
