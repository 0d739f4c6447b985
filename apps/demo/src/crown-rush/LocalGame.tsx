import type { MatchRecord } from 'klondike-core';
import { GameSurface } from 'klondike-react';
import { useState, type ReactNode } from 'react';
import { chooseMove } from './bot';
import { LeaveButton } from './LeaveButton';
import { MainButton, Panel } from './Panel';
import { crownRush } from './rules';
import { numberedSeats } from './seats';
import { Table } from './table/Table';
import { readSaved, writeSaved } from './tabStorage';
import { useWords } from './words/useWords';

export interface SavedGame {
  isHotSeat: boolean;
  size: number;
  /** Absent until the cards are dealt. */
  match?: MatchRecord;
}

/** The game that this tab was playing before a reload. `<GameSurface>` checks its match. */
export function loadLocalGame(): SavedGame | undefined {
  try {
    const { isHotSeat, size, match } = JSON.parse(readSaved('local') ?? '{}');
    return [2, 3, 4].includes(size) ? { isHotSeat: isHotSeat === true, size, match } : undefined;
  } catch {
    return undefined;
  }
}

/** A match on this device, against bots or hot-seat. */
export function LocalGame({ game, onLeave }: { game: SavedGame; onLeave(): void }): ReactNode {
  const words = useWords();
  const { isHotSeat, size } = game;
  const [round, setRound] = useState(0);
  const [hasBegun, setBegun] = useState(false);
  const bots = isHotSeat ? [] : numberedSeats('Bot', size - 1);

  function save(match: MatchRecord): void {
    writeSaved('local', JSON.stringify({ isHotSeat, size, match } satisfies SavedGame));
    setBegun(match.moves.length > 0);
  }
  function leave(): void {
    writeSaved('local', null);
    onLeave();
  }
  const leaving = { warning: hasBegun ? words.leaveWarning : undefined, onLeave: leave };

  return (
    <GameSurface
      key={round}
      game={crownRush}
      players={[...numberedSeats('Player', size - bots.length), ...bots]}
      bots={Object.fromEntries(bots.map((bot) => [bot, chooseMove]))}
      defaultMatch={round === 0 ? game.match : undefined}
      onMatchChange={save}
      botDelayMs={800}
      passDelayMs={700}
      renderPass={({ player, reveal }) => (
        <Panel title={words.passTo(words.name(player))}>
          <p>{words.lookAway}</p>
          <div className="cr-actions">
            <MainButton onClick={reveal}>{words.showCards(words.name(player))}</MainButton>
            <LeaveButton {...leaving} />
          </div>
        </Panel>
      )}
    >
      {(seat) => (
        <Table
          seat={seat}
          caption={isHotSeat ? words.handOf(words.name(seat.viewerId)) : words.againstBots}
          isShared={isHotSeat}
          onRematch={() => setRound(round + 1)}
          leaving={leaving}
        />
      )}
    </GameSurface>
  );
}
