import { meaningOf } from '#core/solitaire/meaning';
import { resolve } from '#core/solitaire/options';
import type { RuleWords } from '../ruleTypes';
import type { SomeWords } from '../types';
import { discards, liftsOneCard } from './pileKinds';
import { refusalsByRule } from './refusalsByRule';
import { alwaysDraws, type Traits } from './traits';

type Words = Partial<RuleWords>;

function drawWords(traits: Traits, words: Words): SomeWords {
  if (alwaysDraws(traits, 'dealToColumns')) {
    return { actions: { draw: words.deal }, adviceToDraw: words.adviceToDeal };
  }
  if (!alwaysDraws(traits, 'reshuffle')) return {};
  const { redeal, adviceToRedeal, redealsLeft } = words;
  return { actions: { draw: redeal }, adviceToDraw: adviceToRedeal, redealsLeft };
}

function goalWords({ game, kinds }: Traits, words: Words): SomeWords {
  const goal = meaningOf(game.table.definition.isWon)?.rule;
  const usual = discards(kinds) ? words.discardedLabel : undefined;
  return {
    homeLabel:
      goal === 'cleared' ? words.clearedLabel : goal === 'inRuns' ? words.inOrderLabel : usual,
    finishing: kinds.some(({ term }) => term === 'foundation') ? undefined : words.finishing,
  };
}

function keyWords({ kinds }: Traits, words: Words): SomeWords {
  const columns = kinds.filter(({ role }) => role === 'column');
  if (!columns[0] || !columns.every(liftsOneCard)) return {};
  return { instructions: words.singleCardInstructions, keyHelp: { climb: words.changeRow } };
}

/** The words for options that a house rule may have from one of our own games. */
function optionWords({ game, variants }: Traits, words: Words): SomeWords {
  const [first] = Object.keys(game.optionValues);
  const names = new Map([
    ['draw', words.drawVariant],
    ['freeCells', words.cellsVariant],
    ['suits', words.suitsVariant],
  ]);
  const keepsScoring = variants
    .filter(({ scoring }) => scoring === 'standard' || scoring === 'vegas')
    .every((options) => {
      const rule = meaningOf(resolve(game.table.definition.scoring, options))?.rule;
      return rule === `${options.scoring}Scoring`;
    });
  return {
    variant: names.get(first ?? ''),
    scoringHelp: keepsScoring ? words.scoringHelp : undefined,
  };
}

/** The messages that a game's rules call for. One that `words` lacks is left `undefined`. */
export const wordsByRule = (traits: Traits, words: Words): SomeWords => ({
  ...drawWords(traits, words),
  ...goalWords(traits, words),
  ...keyWords(traits, words),
  ...optionWords(traits, words),
  refusals: refusalsByRule(traits, words),
});
