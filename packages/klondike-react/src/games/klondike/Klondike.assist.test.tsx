import { act, screen, waitFor } from '@testing-library/react';
import { klondike, type Move } from 'klondike-core';
import { solve, type Solution } from 'klondike-core/solver';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { klondikeLayout } from '#core/testing/situations';
import { solver } from './solver';
import { press, renderKlondike, root, spoken, status } from '../testing/renderTable';

afterEach(() => void vi.restoreAllMocks());

const soon = (check: () => void) => waitFor(check, { timeout: 60_000, interval: 5 });

async function hint() {
  press('?');
  await soon(() => expect(status()).toMatch(/^Hint|guess|can't be won|No useful/));
  return status()!;
}

const everySearchGives = (solution: Solution) =>
  vi.spyOn(solver, 'createRunner').mockReturnValue({
    run: async () => solution,
    cancel() {},
    dispose() {},
  });

/** Every search runs out of time. */
const withoutAnswers = () => everySearchGives({ verdict: 'unknown', nodes: 0 });

// The 9♥ can move, but nothing ever frees the cards under the third pile.
const lost = klondikeLayout({ tableau: ['4C | 9H', '10S', '| 7D'], stock: '5C' });

describe('a hint', () => {
  test('is shown on the cards, spoken in full, and ready for Enter', async () => {
    const moves = [{ from: 'tableau-6', to: 'foundation-2', count: 1 }];
    everySearchGives({ verdict: 'winnable', moves, nodes: 1 });
    renderKlondike({ assist: true });
    expect(await hint()).toBe('Hint: A♥ from Pile 6 to Hearts foundation');
    expect(spoken()).toBe('Hint: ace of hearts from Pile 6 to Hearts foundation.');
    expect(root().querySelectorAll('.kl-hinted, .kl-hint-target')).toHaveLength(2);
    press('Enter', 'Enter');
    expect(root().querySelectorAll('.kl-hinted, .kl-hint-target')).toHaveLength(0);
    expect(spoken()).toMatch(/^Moved ace/);
  });

  test('to draw marks the stock, which is what to tap, and not the waste', async () => {
    const moves = [{ from: 'stock', to: 'waste', count: 1 }];
    everySearchGives({ verdict: 'winnable', moves, nodes: 1 });
    renderKlondike({ assist: true });
    expect(await hint()).toBe('Hint: draw from the stock');
    const leftOf = (selector: string) => root().querySelector<HTMLElement>(selector)!.style.left;
    expect(leftOf('.kl-hint-target')).toBe(leftOf('[data-pile=stock]'));
    expect(leftOf('.kl-hint-target')).not.toBe(leftOf('[data-pile=waste]'));
  });

  test('says that a lost game is lost, and the rewind that it always was', async () => {
    const { game, call } = renderKlondike({ assist: true, layout: lost });
    press('Space');
    expect(await hint()).toBe("This game can't be won from here");
    call((state) => state.run('rewind'));
    await soon(() => expect(status()).toBe("This deal couldn't be won from the start"));
    expect(game().moveCount).toBe(1);
  });

  test('without an answer is a guess, and guesses end instead of circling the stock', async () => {
    withoutAnswers();
    const guess = vi.spyOn(solver, 'guess');
    const { call } = renderKlondike(
      { assist: true, deal: 12, draw: 3 },
      { chrome: { panel: false } },
    );
    let said = await hint();
    expect(said).toMatch(/^Only a guess: /);
    for (let hints = 0; said.includes('guess'); hints++) {
      expect(hints).toBeLessThan(300);
      call((game) => game.play(guess.mock.results.at(-1)!.value as Move));
      said = await hint();
    }
    expect(said).toMatch(/can't be won|No useful/);
  });

  test('that comes after the player has moved on is dropped', async () => {
    const answers: ((solution: Solution) => void)[] = [];
    withoutAnswers().mockReturnValue({
      run: () => new Promise((resolve) => answers.push(resolve)),
      cancel() {},
      dispose() {},
    });
    renderKlondike({ assist: true });
    press('?');
    await soon(() => expect(status()).toBe('Thinking…'));
    press('Space');
    await act(async () => answers[0]!(solve(klondike.deal(1))));
    expect(status()).toBe('Stock · 23 cards');
  });
});

describe('the verdict', () => {
  test('answers yes, or not sure', async () => {
    const first = renderKlondike({ assist: true, deal: 2 });
    first.call((game) => game.run('verdict'));
    await soon(() => expect(status()).toBe('Yes, this game can still be won'));
    first.unmount();
    withoutAnswers();
    renderKlondike({ assist: true, deal: 2 }).call((game) => game.run('verdict'));
    await soon(() => expect(status()).toMatch(/^Not sure/));
  });

  test('stays on show with the setting', async () => {
    renderKlondike({ assist: true, layout: lost }, { showVerdict: true });
    await soon(() => expect(screen.getByText('Winnable').nextSibling).toHaveTextContent('No'));
  });

  test('is given unasked when no useful move is left', async () => {
    renderKlondike({ assist: true, layout: lost });
    press('1', 'Enter', 'Enter');
    await soon(() => expect(status()).toBe('No useful moves are left'));
  });
});

test('winnable deals only passes over a deal that cannot be won', async () => {
  const { game, call } = renderKlondike({ winnableOnly: true, draw: 3 }, { reducedMotion: true });
  const unwinnable = [...Array(50).keys()].slice(1).find((deal) => {
    return solve(klondike.deal(deal, { draw: 3 }), { maxNodes: 2000 }).verdict === 'unwinnable';
  })!;
  const asRandom = (deal: number) => (deal - 0.5) / 0x7fffffff;
  const draws = [0.5, asRandom(unwinnable)];
  vi.spyOn(Math, 'random').mockImplementation(() => draws.shift() ?? asRandom(2));
  call((state) => state.newGame());
  await soon(() => expect(game().phase).toBe('playing'));
  expect(game().deal).toBe(2);
});
