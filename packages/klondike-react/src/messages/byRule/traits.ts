import type { SolitaireGame } from '#core/solitaire/game';
import { meaningOf, type Meaning } from '#core/solitaire/meaning';
import { chosenOptions, resolve, type AnyOptions } from '#core/solitaire/options';
import { pileKinds, type PileKind } from './pileKinds';

/** A table keeps its words when an option changes, so they rest on what holds with every option. */
export interface Traits {
  game: SolitaireGame;
  /** The default options first, and then each other value of each option. */
  variants: AnyOptions[];
  /** Each kind of pile, with the most piles that it can have. */
  kinds: PileKind[];
  /** The rule for drawing in each variant. */
  draws: (Meaning | undefined)[];
}

export const alwaysDraws = ({ draws }: Traits, rule: Meaning['rule']): boolean =>
  draws.every((draw) => draw?.rule === rule);

export function traitsOf(game: SolitaireGame): Traits {
  const { definition } = game.table;
  const choices = Object.entries(game.optionValues).flatMap(([name, values]) =>
    values.map((value) => ({ [name]: value })),
  );
  const variants = [{}, ...choices].map((chosen) =>
    chosenOptions(game.optionValues, game.readOptions(chosen)),
  );
  const everyKind = variants
    .flatMap((options) => pileKinds(definition, options))
    .sort((a, b) => a.ids.length - b.ids.length);
  return {
    game,
    variants,
    kinds: [...new Map(everyKind.map((pile) => [pile.kind, pile])).values()],
    draws: variants.map((options) => meaningOf(resolve(definition.draw, options))),
  };
}
