import { act, render, screen, waitFor } from '@testing-library/react';
import { solve } from 'klondike-core/solver';
import { Solitaire, createSolitaireStore } from 'klondike-react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { yukon } from './yukon';

test('Yukon gets a proved hint from its definition alone', async () => {
  // A busy machine must not run the search out of time.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const onEvent = vi.fn();
  const store = createSolitaireStore(yukon, { deal: 24, persistence: null, assist: true, onEvent });
  render(<Solitaire game={yukon} store={store} reducedMotion />);
  act(() => void store.getState().run('hint'));
  await waitFor(() => expect(screen.getByRole('status').textContent).toMatch(/^Hint: /), {
    timeout: 60_000,
  });

  const { moves } = solve(yukon.deal(24), { game: yukon });
  expect(onEvent).toHaveBeenCalledWith(
    expect.objectContaining({ type: 'hint', kind: 'proved', move: moves[0] }),
  );
  expect(yukon.isWon(yukon.replay(24, undefined, moves).value)).toBe(true);
});
