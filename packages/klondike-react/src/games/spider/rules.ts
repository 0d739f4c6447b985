// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import { spider as rules, type SpiderLayout, type SpiderOptions } from '#core/games/spider/spider';
import type { GivenOptions } from '#core/solitaire/definition';
import type { SolitaireGame } from '#core/solitaire/game';

/** The rules of Spider, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const spider: SolitaireGame<
  SpiderOptions,
  SpiderLayout,
  GivenOptions<SpiderOptions>
> = rules;
