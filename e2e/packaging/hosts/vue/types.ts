// This is compiled and never run. Were a type to fall back to `any`, an expected error would be missed.
import 'klondike-react/element';
import type { PersistenceAdapter, SolitaireGame } from 'klondike-react/element';
import { Rules, createMemoryAdapter, defineSolitaire } from 'klondike-react/element/helpers';

const oneColumn = defineSolitaire({
  name: 'one-column',
  piles: {
    foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
    tableau: { role: 'column', count: 1, lift: Rules.anyFaceUp },
  },
  places: [{ foundation: { x: 1, y: 0 }, tableau: { x: 0, y: 0, room: 4 } }],
  deal({ piles, faceUp }) {
    for (let row = 0; row < 52; row++) faceUp(piles('tableau'));
  },
});

export const named: [SolitaireGame, PersistenceAdapter] = [oneColumn, createMemoryAdapter()];

const game = document.createElement('solitaire-game');
game.game = oneColumn;
game.persistence = createMemoryAdapter();
game.store?.getState().undo();

game.addEventListener('solitaire-win', ({ detail }) => {
  console.log(detail.moveCount.toFixed());
  // @ts-expect-error A win has no such field.
  console.log(detail.points);
});
document.addEventListener('solitaire-pick-up', ({ detail }) => console.log(detail.cards.length));

// @ts-expect-error There is no such game.
game.game = 'poker';
// @ts-expect-error The store has no such call.
game.store?.getState().cheat();
// @ts-expect-error There is no such rule.
console.log(Rules.sideways);
// @ts-expect-error A definition needs more than a name.
defineSolitaire({ name: 'empty' });
