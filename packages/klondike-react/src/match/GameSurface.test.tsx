import { Matches } from '#core/match/matches';
import { highCard } from '#core/match/testing/highCard';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GameSurface } from './GameSurface';

const seed = [1, 2, 3, 4];
const players = ['North', 'South'];
const showFirst = (view) => ({ type: 'show', id: view.hand[0].id });

let latest;
function table(props) {
  latest = props;
  return (
    <div data-testid="table">
      <button onClick={() => props.play(showFirst(props.view))}>Show</button>
      {props.view.hand.map(({ rank, suit }) => rank + suit).join()}
    </div>
  );
}

const surface = (props) => (
  <StrictMode>
    <GameSurface game={highCard} {...props}>
      {table}
    </GameSurface>
  </StrictMode>
);
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('hot-seat', () => {
  it('draws no table while the device is passed, then the next player’s', () => {
    render(surface({ players, seed }));
    for (const player of players) {
      expect(screen.queryByTestId('table')).toBeNull();
      press(`Show ${player}’s cards`);
      expect(latest.viewerId).toBe(player);
      press('Show');
    }
    expect(screen.getByTestId('table')).toBeVisible();
    expect(latest.winners).not.toBeNull();
  });

  it('lets the last player watch for passDelayMs, but not move', () => {
    render(surface({ players, seed, passDelayMs: 500 }));
    press(/North/);
    press('Show');
    press('Show');
    wait(499);
    expect(latest).toMatchObject({ viewerId: 'North', step: 1, refusal: { code: 'out-of-turn' } });
    wait(1);
    press(/South/);
    expect(latest).toMatchObject({ viewerId: 'South', refusal: null });
  });

  it('carries focus across, never steals it, and ignores a held key', () => {
    render(surface({ players, seed }));
    expect(document.body).toHaveFocus();
    act(() => screen.getByRole('button').focus());
    press(/North/);
    expect(screen.getByTestId('table').parentElement).toHaveFocus();
    press('Show');
    const reveal = screen.getByRole('button', { name: /South/ });
    expect(reveal).toHaveFocus();
    expect(fireEvent.keyDown(reveal, { key: 'Enter', repeat: true })).toBe(false);
  });

  it('takes a host’s own pass screen, and seats bots among the people', () => {
    const renderPass = ({ player, reveal }) => <button onClick={reveal}>À {player}</button>;
    render(surface({ players: ['Bot', ...players], bots: { Bot: showFirst }, seed, renderPass }));
    press('À North');
    wait(700);
    expect(latest).toMatchObject({ viewerId: 'North', turn: 'North' });
    press('Show');
    press('À South');
    expect(latest.viewerId).toBe('South');
  });
});

describe('against bots', () => {
  const props = () => ({ players: [...players], bots: { South: (view) => showFirst(view) } });

  it('shows the person’s view throughout, and gives a bot only its own', () => {
    const bot = vi.fn(showFirst);
    render(surface({ players, seed, bots: { North: bot } }));
    expect(latest).toMatchObject({ viewerId: 'South', turn: 'North' });
    wait(700);
    const match = Matches.start(highCard, { players, seed });
    expect(bot.mock.calls).toEqual([[Matches.view(highCard, match, 'North').view]]);
    expect(latest).toMatchObject({ viewerId: 'South', turn: 'South' });
    expect(vi.getTimerCount()).toBe(0);
  });

  it('reports a refusal until the next move', () => {
    render(surface(props()));
    act(() => latest.play({ type: 'show', id: 'nope' }));
    expect(latest.refusal).toEqual({ code: 'illegal', reason: 'You do not hold that card.' });
    press('Show');
    expect(latest.refusal).toBeNull();
  });

  it('is not disturbed by new inline props, but starts again for other players', () => {
    const { rerender } = render(surface(props()));
    press('Show');
    wait(400);
    rerender(surface(props()));
    wait(300);
    expect(latest.step).toBe(2);
    rerender(surface({ ...props(), players: ['East', 'South'] }));
    expect(latest).toMatchObject({ viewerId: 'East', step: 0 });
  });

  it('leaves no timer behind', () => {
    const { unmount } = render(surface(props()));
    press('Show');
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('explains bots that are faulty, unseated or alone', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const mount = (bots) => render(surface({ players, bots }));
    expect(() => mount({ West: showFirst })).toThrow(/bots must be some, but not all, of/);
    expect(() => mount({ North: showFirst, South: showFirst })).toThrow(/but not all/);
    mount({ North: () => ({ type: 'show', id: 'nope' }) });
    expect(() => wait(700)).toThrow(/North's move must be legal \(You do not hold that card/);
  });

  it.each([[undefined], [seed]])('hydrates cleanly with the seed %j', (given) => {
    const element = surface({ ...props(), seed: given });
    const container = document.createElement('div');
    container.innerHTML = renderToString(element);
    expect(container.querySelectorAll('button')).toHaveLength(given ? 1 : 0);
    const onRecoverableError = vi.fn();
    let root;
    act(() => void (root = hydrateRoot(container, element, { onRecoverableError })));
    expect(container.querySelectorAll('button')).toHaveLength(1);
    expect(onRecoverableError).not.toHaveBeenCalled();
    act(() => root.unmount());
  });
});

describe('a second press', () => {
  const enter = () => {
    const isAllowed = fireEvent.keyDown(document.activeElement, { key: 'Enter' });
    if (isAllowed) fireEvent.click(document.activeElement);
  };
  const tap = (name) => {
    const button = screen.getByRole('button', { name });
    fireEvent(button, new MouseEvent('pointerdown', { bubbles: true, clientX: 9, clientY: 9 }));
    fireEvent.click(button, { detail: 1 });
  };

  it('of Enter does not show the next hand', () => {
    render(surface({ players, seed }));
    press(/North/);
    act(() => screen.getByRole('button').focus());
    enter();
    wait(450);
    enter();
    expect(screen.queryByTestId('table')).toBeNull();
    wait(200);
    enter();
    expect(latest.viewerId).toBe('South');
  });

  it('on the same spot neither makes a move nor shows the next hand', () => {
    render(surface({ players, seed }));
    tap(/North/);
    wait(450);
    tap('Show');
    expect(latest.step).toBe(0);
    wait(200);
    tap('Show');
    tap(/South/);
    expect(screen.queryByTestId('table')).toBeNull();
  });
});

describe('saving', () => {
  const savedBy = (spy) => JSON.parse(JSON.stringify(spy.mock.lastCall[0]));

  it('reports the deal and each move once, and resumes behind the pass screen', () => {
    const onMatchChange = vi.fn();
    const { unmount } = render(surface({ players, onMatchChange }));
    press(/North/);
    press('Show');
    press(/South/);
    const before = latest.view;
    expect(onMatchChange.mock.calls.map(([{ moves }]) => moves.length)).toEqual([0, 1]);
    unmount();

    render(surface({ players, defaultMatch: savedBy(onMatchChange) }));
    expect(screen.queryByTestId('table')).toBeNull();
    press(/South/);
    expect(latest).toMatchObject({ step: 1, view: before });
  });

  it('lets a bot go on, and shows a finished match at once', () => {
    const onMatchChange = vi.fn();
    const defaultMatch = { players, seed, moves: [{ type: 'redraw' }] };
    const bots = { North: showFirst };
    const { unmount } = render(surface({ players, bots, defaultMatch, onMatchChange }));
    wait(700);
    press('Show');
    unmount();
    render(surface({ players, defaultMatch: savedBy(onMatchChange) }));
    expect(screen.getByTestId('table')).toBeVisible();
    expect(latest).toMatchObject({ step: 3, turn: null });
  });

  it.each([
    [{ players, seed, moves: [{ type: 'redraw' }, 7] }, /Step 1: That is not a move/],
    [{ players: ['East', 'West'], seed, moves: [] }, /other players/],
    [{ players, seed: [7], moves: [] }, /seed must be/],
    ['junk', /players must be/],
  ])('deals a new match in place of %j, and says why', (defaultMatch, why) => {
    const onError = vi.fn();
    render(surface({ players, defaultMatch, onError }));
    press(/North/);
    expect(latest.step).toBe(0);
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringMatching(why),
    ]);
  });

  it('plays on when the host’s callbacks throw', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const fail = () => {
      throw new Error('Full');
    };
    render(surface({ players, onMatchChange: fail, onError: fail }));
    press(/North/);
    press('Show');
    press(/South/);
    expect(latest.step).toBe(1);
    expect(logged).toHaveBeenCalledTimes(2);
  });
});

describe('a match that the host holds', () => {
  const redraw = { type: 'redraw' };
  const bots = { South: showFirst };
  const recordOf = (...moves) => ({ players, seed, moves });
  let held;
  function Holder(props) {
    const [match, setMatch] = useState(null);
    held = { match, setMatch };
    // As from a server or a store, each render brings a copy.
    const copy = JSON.parse(JSON.stringify(match));
    return surface({ players, match: copy, onMatchChange: setMatch, ...props });
  }

  it('is dealt, played, watched and dealt again through the host’s state', () => {
    render(<Holder bots={bots} />);
    const first = held.match;
    act(() => [redraw, redraw].forEach(latest.play));
    press('Show');
    wait(700);
    expect(held.match.moves).toHaveLength(4);
    expect(latest).toMatchObject(Matches.view(highCard, held.match, 'North'));
    expect(latest.winners).toEqual(highCard.winners(held.match.state));
    act(() => held.setMatch(null));
    expect(latest).toMatchObject({ step: 0, winners: null });
    expect(held.match.seed).not.toEqual(first.seed);
  });

  it('shows only what the host passes, forwards or back', () => {
    const onMatchChange = vi.fn();
    const showing = (match) => surface({ players, bots, match, onMatchChange });
    const { rerender } = render(showing(recordOf(redraw)));
    expect(onMatchChange).not.toHaveBeenCalled();
    press('Show');
    press('Show');
    expect(latest.step).toBe(1);
    expect(onMatchChange.mock.calls.map(([{ moves }]) => moves.length)).toEqual([2, 2]);
    rerender(showing(recordOf()));
    expect(latest.step).toBe(0);
    act(() => latest.play(redraw));
    expect(onMatchChange.mock.lastCall[0].moves).toEqual([redraw]);
  });

  it('goes behind the pass screen for another match', () => {
    render(<Holder />);
    press(/North/);
    act(() => latest.play(redraw));
    expect(screen.getByTestId('table')).toBeVisible();
    act(() => held.setMatch(recordOf()));
    expect(screen.queryByTestId('table')).toBeNull();
  });

  it('keeps the game on the table if the host passes a damaged one, and says why', () => {
    const onError = vi.fn();
    render(<Holder bots={bots} onError={onError} />);
    act(() => latest.play(redraw));
    act(() => held.setMatch(recordOf(7)));
    act(() => latest.play(redraw));
    expect([latest.step, held.match.moves.length]).toEqual([2, 2]);
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      'match cannot be resumed. Step 0: That is not a move in this game.',
    ]);
  });
});

it('takes a number for a seed, and starts again for another', () => {
  const { rerender } = render(surface({ players, bots: { South: showFirst }, seed: 0 }));
  for (const number of [0, 42, 43]) {
    rerender(surface({ players, bots: { South: showFirst }, seed: number }));
    const match = Matches.start(highCard, { players, seed: number });
    expect(latest).toMatchObject(Matches.view(highCard, match, 'North'));
  }
});

describe('remote', () => {
  const match = Matches.start(highCard, { players, seed });
  const seatOf = (player, at = match) => Matches.view(highCard, at, player);

  it('sends a message that the holder of the match accepts', () => {
    const send = vi.fn();
    render(surface({ seat: seatOf('North'), send }));
    press('Show');
    expect(Matches.receive(highCard, match, 'North', send.mock.calls[0][0]).ok).toBe(true);
    const other = Matches.start(highCard, { players, seed: 2 });
    expect(Matches.receive(highCard, other, 'North', send.mock.calls[0][0]).ok).toBe(false);
  });

  it('refuses a hopeless move unsent, until the match moves on', () => {
    const send = vi.fn();
    const { rerender } = render(surface({ seat: seatOf('South'), send }));
    press('Show');
    expect(latest).toMatchObject({ viewerId: 'South', refusal: { code: 'out-of-turn' } });
    expect(send).not.toHaveBeenCalled();
    const next = Matches.play(highCard, match, 'North', { type: 'redraw' }).value;
    rerender(surface({ seat: seatOf('South', next), send }));
    expect(latest.refusal).toBeNull();
  });

  it('hands on the holder’s refusal', () => {
    const refusal = { code: 'repeated', reason: 'Again?' };
    render(surface({ seat: seatOf('North'), send() {}, refusal }));
    expect(latest.refusal).toBe(refusal);
  });
});
