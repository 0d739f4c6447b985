import { Matches } from '#core/match/matches';
import { highCard, type HighCardView } from '#core/match/testing/highCard';
import type { MatchRecord } from '#core/match/types';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { GameSurface } from './GameSurface';
import { HighCardTable } from './testing/HighCardTable';

/**
 * Runs any turn-based game and hands its child the view of the one player who should be looking.
 * The game here is High Card: redraw if you like, then show one card. The highest wins.
 */
const meta: Meta<typeof GameSurface> = {
  title: 'Card kit/GameSurface',
  component: GameSurface,
  parameters: { controls: { disable: true } },
};
export default meta;

const players = ['North', 'South'];
const seed = 42;
const showHighest = ({ hand }: HighCardView) => ({
  type: 'show' as const,
  id: hand.reduce((best, card) => (card.value > best.value ? card : best)).id,
});

/** With one person at the table, that person is always the viewer. */
export const AgainstBots: StoryObj = {
  render: () => (
    <GameSurface game={highCard} players={players} bots={{ South: showHighest }} seed={seed}>
      {(seat) => <HighCardTable {...seat} />}
    </GameSurface>
  ),
};

/** With several people, the table is not rendered until the next of them has the device. */
export const HotSeat: StoryObj = {
  render: () => (
    <GameSurface game={highCard} players={players} seed={seed} style={{ height: 360 }}>
      {(seat) => <HighCardTable {...seat} />}
    </GameSurface>
  ),
};

/** `renderPass` replaces the screen between turns, for another look or another language. */
export const OwnPassScreen: StoryObj = {
  render: () => (
    <GameSurface
      game={highCard}
      players={players}
      seed={seed}
      passDelayMs={600}
      renderPass={({ player, reveal }) => <button onClick={reveal}>I am {player}</button>}
    >
      {(seat) => <HighCardTable {...seat} />}
    </GameSurface>
  ),
};

function Reloadable(): ReactNode {
  const [saved, save] = useState<MatchRecord>();
  const [visit, setVisit] = useState(0);
  return (
    <>
      <button onClick={() => setVisit(visit + 1)}>Leave and come back</button>
      <GameSurface
        key={visit}
        game={highCard}
        players={players}
        bots={{ South: showHighest }}
        defaultMatch={saved}
        onMatchChange={save}
      >
        {(seat) => <HighCardTable {...seat} />}
      </GameSurface>
    </>
  );
}

/** Store what `onMatchChange` gives you, and pass it back as `defaultMatch` to carry on. */
export const Resumed: StoryObj = {
  render: () => <Reloadable />,
  async play({ canvas, canvasElement, userEvent }) {
    const hand = () => [...canvasElement.querySelectorAll('[data-card]')].map((it) => it.ariaLabel);
    await userEvent.click(canvas.getByRole('button', { name: 'Redraw for North' }));
    const before = hand();
    await userEvent.click(canvas.getByRole('button', { name: 'Leave and come back' }));
    await expect(before).toHaveLength(3);
    await expect(hand()).toEqual(before);
  },
};

function WithUndo(): ReactNode {
  const [match, setMatch] = useState<MatchRecord | null>(null);
  const undo = (): void => setMatch(match && { ...match, moves: match.moves.slice(0, -1) });
  return (
    <>
      <button onClick={undo}>Undo</button> <button onClick={() => setMatch(null)}>New match</button>{' '}
      <span>Moves: {match?.moves.length}</span>
      <GameSurface
        game={highCard}
        players={players}
        bots={{ South: showHighest }}
        match={match}
        onMatchChange={setMatch}
      >
        {(seat) => <HighCardTable {...seat} />}
      </GameSurface>
    </>
  );
}

/** With `match`, your own state holds the match, so you can watch it, rewind it or replace it. */
export const Controlled: StoryObj = {
  render: () => <WithUndo />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Redraw for North' }));
    await expect(await canvas.findByText('Moves: 1')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await expect(await canvas.findByText('Moves: 0')).toBeVisible();
  },
};

function ServerWithTwoClients(): ReactNode {
  const [match, setMatch] = useState(() => Matches.start(highCard, { players, seed }));
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      {players.map((player) => (
        <GameSurface
          key={player}
          game={highCard}
          seat={Matches.view(highCard, match, player)}
          send={(message) => {
            const played = Matches.receive(highCard, match, player, message);
            if (played.ok) setMatch(played.value);
          }}
        >
          {(seat) => <HighCardTable {...seat} />}
        </GameSurface>
      ))}
    </div>
  );
}

/** Each client gets its `seat` and a way to `send`. Here their parent stands in for the server. */
export const Remote: StoryObj = {
  render: () => <ServerWithTwoClients />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Redraw for South' }));
    await expect(canvas.getByText('It is not your turn.')).toBeVisible();
  },
};
