import { act, fireEvent, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { klondike, type Move } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createMemoryAdapter } from '../persistence/memoryAdapter';
import { press, renderKlondike, root, spoken } from '../games/testing/renderTable';

const PATIENCE = { timeout: 60_000 };
const still = { reducedMotion: true };

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'performance'] }));
afterEach(() => void vi.useRealTimers());

type Table = ReturnType<typeof renderKlondike>;

const lines = new Map<number, Move[]>();

/** Wins the draw-one deal on the table in that many seconds, and waits for the whole result. */
async function win({ game, call }: Table, seconds = 60) {
  const { deal } = game();
  if (!lines.has(deal)) lines.set(deal, solve(klondike.deal(deal), { shorten: false }).moves);
  const [first, ...rest] = lines.get(deal);
  call((state) => state.play(first));
  // The clock takes a long silence for sleep, so each second brings a call that changes nothing.
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    call((state) => state.setSettings({}));
  }
  call((state) => rest.forEach((move) => state.play(move)));
  await screen.findByText(/^(Daily s|S)treak$/, { selector: '.kl-prompt *' }, PATIENCE);
  return screen.getByRole('group', { name: 'You won!' });
}

async function open({ call }: Table, action: 'calendar' | 'statistics' | 'chooseDeal') {
  call((state) => state.run(action));
  return screen.findByRole('dialog', {}, PATIENCE);
}

const figure = (container: HTMLElement, label: string) =>
  [...within(container).getByText(label, { selector: 'dt' }).parentElement.children]
    .slice(1)
    .map((each) => each.textContent);

const click = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));

describe('the daily deal', () => {
  function visit(time: string, persistence = createMemoryAdapter(), options = {}) {
    vi.setSystemTime(time);
    return renderKlondike({ deal: 'daily', persistence, ...options }, still);
  }

  async function leaveAtMidnight() {
    const persistence = createMemoryAdapter();
    const evening = visit('2026-12-26T23:59Z', persistence);
    press('Space');
    await act(evening.game().flush);
    evening.unmount();
    return visit('2026-12-27T00:01Z', persistence);
  }

  test("shows its date, and a win gives the streak and the wait for that time zone's midnight", async () => {
    const table = visit('2026-12-26T23:29Z', undefined, { daily: { timeZone: 'Europe/Berlin' } });
    expect(screen.getByText('Dec 27')).toHaveAttribute('datetime', '2026-12-27');
    const result = await win(table);
    expect(figure(result, 'Daily streak')).toEqual(['1']);
    expect(within(result).getAllByRole('img').at(-1)).toHaveAccessibleName('Sunday, won');
    expect(result).toHaveTextContent('Next daily deal in 23:30:00');
  });

  test.each([
    ['its button', () => click('Finish Dec 26'), '2026-12-26', 1],
    ['Enter', () => press('Enter'), '2026-12-26', 1],
    ["the button for today's", () => click("Play today's deal"), '2026-12-27', 0],
    ['Escape', () => press('Escape'), '2026-12-27', 0],
  ])('that midnight cut short is offered, and answered by %s', async (_, answer, date, moves) => {
    const { game } = await leaveAtMidnight();
    const offer = screen.getByRole('group', { name: /daily deal of Dec 26/ });
    expect(spoken()).toContain('Enter: Finish Dec 26');
    answer();
    expect(offer).not.toBeInTheDocument();
    expect(game()).toMatchObject({ source: { date }, moveCount: moves });
    expect(game().status).not.toMatch(/^Moving/);
  });

  test('is resumed from the calendar under its own rules, and a late win mends no streak', async () => {
    const table = await leaveAtMidnight();
    table.call((game) => game.setSettings({ draw: 3 }));
    await open(table, 'calendar');
    click('Saturday, December 26, 2026, unfinished');
    expect(table.game()).toMatchObject({ moveCount: 1, position: { options: { draw: 1 } } });
    table.call((game) => game.undo());
    expect(await win(table)).toHaveTextContent("Play today's deal");
    const calendar = await open(table, 'calendar');
    expect(screen.getByRole('button', { name: /December 26, 2026, won$/ })).toHaveFocus();
    expect([figure(calendar, 'Daily streak'), figure(calendar, 'Days won')]).toEqual([
      ['0'],
      ['1'],
    ]);
  });

  test('has a calendar that keys walk, as far as today', async () => {
    const table = visit('2027-03-31T12:00Z');
    await open(table, 'calendar');
    await userEvent.keyboard('{ArrowRight}{ArrowDown}');
    expect(document.activeElement).toHaveAttribute('aria-current', 'date');
    await userEvent.keyboard('{PageUp}{ArrowUp}{ArrowLeft}{Enter}');
    expect(table.game().deal).toBe(klondike.dailyDeal('2027-02-20'));
    expect(root()).toHaveFocus();
  });

  test('is not said to be given up by choosing a deal', async () => {
    const table = visit('2026-12-27T12:00Z');
    press('Space');
    expect(await open(table, 'chooseDeal')).not.toHaveTextContent('given up');
    table.call((game) => game.newGame({ deal: 5 }));
    press('Space');
    expect(await open(table, 'chooseDeal')).toHaveTextContent('given up');
  });

  test.each([
    [{ daily: false }, false],
    [{ daily: false, calendar: true }, true],
    [{ calendar: false }, false],
  ])('has a calendar with the actions %j: %s', (actions, hasCalendar) => {
    const { game } = renderKlondike({}, { actions });
    expect(game().actions.some(({ id }) => id === 'calendar')).toBe(hasCalendar);
  });
});

test('results are set against the bests, and the statistics give each picture in words', async () => {
  const table = renderKlondike({ deal: 24, scoring: 'vegas', passes: 'unlimited' }, still);
  const restart = () => table.call((game) => game.restart());
  let result = await win(table, 90);
  expect([figure(result, 'Score'), figure(result, 'Time')]).toEqual([
    ['208', 'New best'],
    ['1:30', 'New best'],
  ]);
  restart();
  press('Space');
  restart();
  result = await win(table, 120);
  // To equal a best is not to set one.
  expect([figure(result, 'Score'), figure(result, 'Time')]).toEqual([
    ['208', 'Best 208'],
    ['2:00', 'Best 1:30'],
  ]);

  const statistics = await open(table, 'statistics');
  const listed = (name: string) =>
    [...screen.getByRole('list', { name }).children].map((item) => item.textContent);
  expect(figure(statistics, 'Win rate')).toEqual(['67%']);
  expect(listed('Recent games')).toEqual(['Won', 'Lost', 'Won']);
  expect(listed('Recent winning times')).toEqual(['1:30', '2:00']);
  expect(screen.getByRole('columnheader')).toHaveTextContent('Draw 1 · Vegas');
  expect(figure(statistics, 'Balance')).toEqual(['364']);
  click('Reset the balance');
  expect(figure(statistics, 'Balance')).toEqual(['0']);
});
