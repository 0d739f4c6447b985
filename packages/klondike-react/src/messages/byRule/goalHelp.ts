import { SUITS } from '#core/cards/card';
import { meaningOf } from '#core/solitaire/meaning';
import { discards, has } from './pileKinds';
import { joined, termFor, type Paragraph, type Subject } from './subject';

const WHOLE_RUN = 'KS/QS/JS … 2S/AS';

/** How many whole decks the cards make, or 0 if they are other cards. */
function deckCount({ deck }: Subject): number {
  const faces = deck.map(({ rank, suit }) => rank + suit);
  const copies = deck.length / 52;
  return faces.every((face) => faces.filter((each) => each === face).length === copies)
    ? copies
    : 0;
}

function goalOf(subject: Subject): Paragraph | undefined {
  const { say, definition, kinds } = subject;
  const goal = meaningOf(definition.isWon);
  if (!definition.isWon) return { sentences: [discards(kinds) ? say.allDiscarded : say.allHome] };
  switch (goal?.rule) {
    case 'cleared':
      return { sentences: [say.cleared(termFor(subject, goal.kind))] };
    case 'inRuns':
      return { picture: WHOLE_RUN, sentences: [say.inRuns(termFor(subject, goal.kind))] };
    case 'allHomeBut':
      return {
        picture: SUITS.map((suit) => goal.rank + suit.charAt(0).toUpperCase()).join(' '),
        sentences: [(discards(kinds) ? say.allDiscardedBut : say.allHomeBut)(goal.rank)],
      };
  }
}

/** Whether the game is won by filling foundations of one kind, which are built up in suit. */
function fillsFoundations({ definition, kinds, deck }: Subject): boolean {
  const [home, another] = kinds.filter(({ role }) => role === 'foundation');
  return (
    !definition.isWon &&
    !another &&
    !!home?.land?.isKnown &&
    has(home.land, 'upInSuit', 'upFromBase') &&
    home.ids.length * 13 === deck.length
  );
}

/** The goal, together with the paragraphs about the piles that cards are played to. */
export function goalHelp(subject: Subject, targets: Paragraph[]): Paragraph[] {
  const { say, collect } = subject;
  const [first, ...others] = targets;
  const count = deckCount(subject);
  const decks: Paragraph = { sentences: [count > 1 && say.decks(count)] };
  if (first && fillsFoundations(subject)) {
    const [build, ...limits] = first.sentences;
    return [
      joined({ ...first, sentences: [build, say.fillFoundations, ...limits] }, decks),
      ...others,
    ];
  }
  const goal = goalOf(subject);
  const runs: Paragraph[] =
    collect?.rule === 'removeRuns' ? [{ picture: WHOLE_RUN, sentences: [say.removeRuns] }] : [];
  const [next, ...rest] = [...runs, ...targets];
  return goal?.picture
    ? [joined(goal, decks), ...runs, ...targets]
    : [joined(goal, next, decks), ...rest];
}
