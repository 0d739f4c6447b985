// Holds the shipped source to the rules in tooling/importRules.ts.
import { checkImports } from '../tooling/importRules';

const problems = await checkImports(process.cwd(), ['packages', 'apps', 'examples']);
console.log([...problems, `${problems.length} broken import rules`].join('\n'));
process.exitCode = problems.length ? 1 : 0;
