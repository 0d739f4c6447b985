import { GameSurface } from 'klondike-react';
import { useState, type ReactNode } from 'react';
import { chooseMove } from './bot';
import { MainButton } from './MainButton';
import { Panel } from './Panel';
import { crownRush } from './rules';
import { numberedSeats } from './seats';
import type { Choice } from './Setup';
import { Table } from './table/Table';

/** A match on this device, against bots or hot-seat. */
export function LocalGame({ choice, onLeave }: { choice: Choice; onLeave(): void }): ReactNode {
  const [round, setRound] = useState(0);
  const isHotSeat = choice.mode === 'hot-seat';
  const bots = isHotSeat ? [] : numberedSeats('Bot', choice.size - 1);
  return (
    <GameSurface
      key={round}
      game={crownRush}
      players={[...numberedSeats('Player', choice.size - bots.length), ...bots]}
      bots={Object.fromEntries(bots.map((bot) => [bot, chooseMove]))}
      botDelayMs={800}
      passDelayMs={700}
      renderPass={({ player, reveal }) => (
        <Panel title={`Pass the device to ${player}`}>
          <p>Everyone else, look away.</p>
          <MainButton onClick={reveal}>Show {player}’s cards</MainButton>
        </Panel>
      )}
    >
      {(seat) => (
        <Table
          seat={seat}
          caption={isHotSeat ? `${seat.viewerId}’s hand` : 'Against bots'}
          onRematch={() => setRound(round + 1)}
          onLeave={onLeave}
        />
      )}
    </GameSurface>
  );
}
