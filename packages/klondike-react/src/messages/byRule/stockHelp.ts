import { pileOf, pilesOfKind } from '#core/solitaire/piles';
import { givesTopCard } from './pileHelp';
import { termFor, type Paragraph, type Sentence, type Subject } from './subject';

function playable({ say, kinds }: Subject): Sentence[] {
  return kinds
    .filter(({ kind, spec }) => spec.showsTop || kind === 'waste')
    .map((pile) => givesTopCard(pile) && say.topCardPlays(pile.term));
}

/** What a tap on the stock does. */
export function stockHelp(subject: Subject): Paragraph {
  const { say, draw, dealt, deck } = subject;
  switch (draw?.rule) {
    case 'drawToWaste':
      return {
        picture: draw.cards === 1 ? '# > 4D' : draw.cards === 3 ? '# > JC/9S/4D' : undefined,
        sentences: [
          say.drawToWaste(draw.cards),
          ...playable(subject),
          draw.passes > 1 && say.turnOver,
          say.passes(draw.passes),
        ],
      };
    case 'dealToColumns': {
      const term = termFor(subject, draw.kind);
      const cards = pileOf(dealt, 'stock').length;
      const piles = pilesOfKind(dealt, draw.kind).length;
      if (cards === 0) return { sentences: [] };
      return {
        picture: '# > 4S JH',
        sentences: [
          cards < piles ? say.dealOnce(term, cards) : say.dealToColumns(term),
          cards > piles && cards % piles > 0 && say.shortLastDeal,
          draw.noSpaces && say.noSpaces(term),
        ],
      };
    }
    case 'reshuffle': {
      // With too many cards for the piles, each pile gets more.
      const fits = draw.cards * pilesOfKind(dealt, draw.kind).length >= deck.length;
      const sentence = say.reshuffle(termFor(subject, draw.kind), fits ? draw.cards : 0);
      return { picture: '↻', sentences: [sentence, say.reshuffles(draw.times)] };
    }
    default:
      return { sentences: [] };
  }
}
