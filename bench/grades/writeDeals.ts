import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { packGraded } from '#core/solitaire/gradedDealList';
import { GRADES } from '#core/solitaire/grades';
import type { DealsByGrade } from './findDeals';
import type { RuleSet } from './ruleSets';

/** Replaces one constant in the game's `gradedDeals.ts`, and leaves the rest of the file alone. */
export async function writeDeals({ game, name }: RuleSet, deals: DealsByGrade): Promise<void> {
  const filepath = `packages/klondike-core/src/games/${game.name}/gradedDeals.ts`;
  const source = readFileSync(filepath, 'utf8');
  // A list holds neither a space nor a line break, so only the constant's own end can match.
  const constant = new RegExp(`(?<=const ${name}: GradedLists = )\\{.*?\\s\\};`, 's');
  if (!constant.test(source)) throw new Error(`${filepath} has no constant ${name}`);
  const fields = GRADES.map((grade) => `${grade}: ${JSON.stringify(packGraded(deals[grade]))}`);
  const written = source.replace(constant, () => `{ ${fields.join(', ')} };`);
  writeFileSync(filepath, await format(written, { ...(await resolveConfig(filepath)), filepath }));
}
