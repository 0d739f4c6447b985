import { SUITS } from '#core/cards/card';
import type { PileId } from '#core/solitaire/types';
import type { RuleWords } from '../ruleTypes';
import { has } from './pileKinds';
import { alwaysDraws, type Traits } from './traits';

type Namer = (words: Partial<RuleWords>) => string | undefined;

function suitNames({ kinds }: Traits): [PileId, Namer][] {
  const piles = kinds
    .filter(({ role, land }) => role === 'foundation' && has(land, 'upInSuit'))
    .flatMap(({ ids }) => ids.map((id, index) => ({ id, suit: SUITS[index % 4] ?? 'spades' })));
  return piles.map((pile) => {
    const alike = piles.filter(({ suit }) => suit === pile.suit);
    const copy = alike.length > 1 ? alike.indexOf(pile) + 1 : 0;
    return [pile.id, (words) => words.suitFoundation?.(pile.suit, copy)];
  });
}

/** Where an option could move the cards, their numbers are all that stays true. */
function rowNames({ game, variants }: Traits): [PileId, Namer][] {
  if (variants.length > 1) return [];
  const singles = game.table.plans(variants[0])[0].places.filter(({ role }) => role === 'single');
  const rows = [...new Set(singles.map(({ y }) => y))].sort((a, b) => a - b);
  return singles.map(({ pile, y }) => {
    const inRow = singles.filter((other) => other.y === y).sort((a, b) => a.x - b.x);
    const place = inRow.findIndex((other) => other.pile === pile) + 1;
    return [pile, (words) => words.placeInRow?.(rows.indexOf(y) + 1, place)];
  });
}

/** The piles whose rules name them better than their ids do. */
export function pileNamers(traits: Traits): Map<PileId, Namer> {
  const names = new Map([...suitNames(traits), ...rowNames(traits)]);
  return alwaysDraws(traits, 'reshuffle') ? names.set('stock', (words) => words.redeal) : names;
}
