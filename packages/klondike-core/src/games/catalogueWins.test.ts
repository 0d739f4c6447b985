import { expect, it } from 'vitest';
import { valueOf } from '../testing/randomPlay';
import { CATALOGUE, openKlondike } from './testing/catalogue';
import wins from './testing/catalogueWins.json';

it.each([...CATALOGUE, openKlondike])('the recorded line of $name wins', (game) => {
  const { deal, moves } = wins[game.name];
  expect(game.isWon(valueOf(game.replay(deal, undefined, moves)))).toBe(true);
});

it('the recorded line of laBelleLucie uses a redeal', () => {
  expect(wins.laBelleLucie.moves.map(({ from }) => from)).toContain('stock');
});
