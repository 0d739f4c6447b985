import { convergence, klondike } from 'klondike-core';
import { solve } from 'klondike-core/solver';

for (const [name, game] of Object.entries({ klondike, convergence })) {
  let position = game.deal(24);
  for (const move of solve(position).moves) position = game.play(position, move).value;
  console.log(`${name} won: ${game.isWon(position)}`);
}
