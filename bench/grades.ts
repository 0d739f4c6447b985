// Grades deals and rewrites each game's gradedDeals.ts, then has a second player check the grades.
// With --measure it only checks the lists that are there. docs/difficulty.md describes the method.
import { findDeals, type DealsByGrade } from './grades/findDeals';
import { measure } from './grades/measure';
import { RULE_SETS, labelOf, type RuleSet } from './grades/ruleSets';
import { writeDeals } from './grades/writeDeals';
import { cpuTimeMs } from './shared/trial';

const MEASURE = '--measure';

const games = [...new Set(RULE_SETS.map(({ game }) => game.name))];
const given = process.argv.slice(2);
const wanted = given.filter((argument) => argument !== MEASURE);
const stray = wanted.find((name) => !games.includes(name));
if (stray !== undefined) {
  console.error(`There is no ${stray.startsWith('-') ? 'option' : 'game'} "${stray}".`);
  console.error(`Name any of ${games.join(', ')}, or none for all.`);
  console.error(`Add ${MEASURE} to check the lists without writing them.`);
  process.exit(2);
}

async function dealsFor(set: RuleSet): Promise<DealsByGrade> {
  if (given.includes(MEASURE)) {
    return { easy: set.listed('easy'), medium: set.listed('medium'), hard: set.listed('hard') };
  }
  const deals = findDeals(set);
  await writeDeals(set, deals);
  return deals;
}

for (const set of RULE_SETS.filter(({ game }) => !wanted.length || wanted.includes(game.name))) {
  const start = cpuTimeMs();
  const deals = await dealsFor(set);
  console.log(labelOf(set));
  if (!measure(set, deals)) {
    console.error('  The checking player does not find each grade harder than the one before.');
    process.exitCode = 1;
  }
  console.log(`  CPU time: ${Math.round((cpuTimeMs() - start) / 1000)} s`);
}
