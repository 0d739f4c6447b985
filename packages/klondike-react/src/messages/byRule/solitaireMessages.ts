import type { SolitaireGame } from '#core/solitaire/game';
import { isRecord } from '#core/solitaire/options';
import { onDemand } from '../../shared/onDemand';
import type { RuleWords } from '../ruleTypes';
import type { GameMessages, HelpSource, OnFault, SomeWords } from '../types';
import { merge, overlay } from '../vocabulary';
import { englishByRule } from './englishByRule';
import { narrationOf } from './narration';
import { pileNamers } from './pileNames';
import { traitsOf } from './traits';
import { wordsByRule } from './wordsByRule';

const load: HelpSource['load'] = /* @__PURE__ */ onDemand(() => import('./composeHelp'));

/** A host's words of one group. Those for this game alone come last, and win. */
function groupOf<Name extends 'byRule' | 'howToPlay'>(
  name: Name,
  layers: (SomeWords | undefined)[],
  onFault: OnFault,
): NonNullable<SomeWords[Name]> {
  return layers.reduce<NonNullable<SomeWords[Name]>>((words, layer) => {
    const group = layer?.[name] ?? {};
    if (isRecord(group)) return overlay(words, group);
    onFault(new TypeError(`messages.${name} must be an object, but is a ${typeof group}`));
    return words;
  }, {});
}

/** The words of any game that `<Solitaire>` shows, which follow from its definition. */
export function solitaireMessages(game: SolitaireGame): GameMessages {
  const traits = traitsOf(game);
  const namers = pileNamers(traits);
  // A message that has no answer gives way to the one beneath it.
  const layerOf = (words: Partial<RuleWords>): object => ({
    ...wordsByRule(traits, words),
    pileName: (kind: string, number: number) =>
      namers.get(number ? `${kind}-${number}` : kind)?.(words),
  });
  const english = layerOf(englishByRule);

  return {
    game: game.name,
    title: game.table.definition.title,
    derive(host, onFault) {
      const layers = [host, host?.games?.[game.name]];
      const given = groupOf('byRule', layers, onFault);
      const sentences = groupOf('howToPlay', layers, onFault);
      const guarded = merge(englishByRule, given, onFault);
      const theirs = Object.entries(guarded).filter(([name]) => name in given);
      const hasRules = layers.some((layer) => typeof layer?.rules === 'string');
      return {
        ours: english,
        theirs: layerOf(Object.fromEntries(theirs)),
        narration: narrationOf(traits, guarded),
        singles: traits.kinds.filter(({ role }) => role === 'single').map(({ kind }) => kind),
        help: hasRules ? undefined : { load, reword: (ours) => merge(ours, sentences, onFault) },
      };
    },
  };
}
