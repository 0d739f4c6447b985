import { kindOf } from '#core/solitaire/piles';
import type { MoveEvent } from '#core/solitaire/types';
import { pileName } from '../phrases';
import type { RuleWords } from '../ruleTypes';
import type { Narration } from '../types';
import { has } from './pileKinds';
import { alwaysDraws, type Traits } from './traits';

/** Whether that event has already told the player where the card lies. */
const shows = (event: MoveEvent, id: string): boolean =>
  (event.type === 'moved' || event.type === 'reshuffled') &&
  event.cards.some((card) => card.id === id);

/** What is said of the piles and events that only named rules bring about. */
export function narrationOf(traits: Traits, said: RuleWords): Narration {
  const { table } = traits.game;
  return {
    whenEmpty(position, pile) {
      if (position.piles[pile]?.length) return undefined;
      if (pile === 'stock' && alwaysDraws(traits, 'reshuffle')) {
        return said.timesLeft(table.redealsLeft(position) ?? 0);
      }
      const land = traits.kinds.find(({ kind }) => kind === kindOf(pile))?.land;
      const rank = has(land, 'upFromBase') ? table.markOf(position, pile)?.rank : undefined;
      return rank && said.startsWith(rank);
    },
    retell(event, events, words, name) {
      if (event.type === 'uncovered') {
        return events.some((other) => shows(other, event.card.id)) ? '' : undefined;
      }
      if (event.type !== 'moved' || event === events[0] || !event.cards[0]) return undefined;
      const [from, to] = [pileName(words, event.from), pileName(words, event.to)];
      return said.followed(name(event.cards[0]), from, to);
    },
  };
}
