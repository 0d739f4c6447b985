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
  const [match, setMatch] = useState(game.match ?? null);
  const bots = isHotSeat ? [] : numberedSeats('Bot', size - 1);

  function save({ players, seed, moves }: MatchRecord): void {
    const saved = { isHotSeat, size, match: { players, seed, moves } } satisfies SavedGame;
    writeSaved('local', JSON.stringify(saved));
    setMatch(saved.match);
  }
  function leave(): void {
    writeSaved('local', null);
    onLeave();
  }
  // A saved match may be damaged, until the surface has replaced it.
  const hasBegun = Boolean(match?.moves?.length);
  const leaving = { warning: hasBegun ? words.leaveWarning : undefined, onLeave: leave };

  return (
    <GameSurface
      game={crownRush}
      players={[...numberedSeats('Player', size - bots.length), ...bots]}
      bots={Object.fromEntries(bots.map((bot) => [bot, chooseMove]))}
      match={match}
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
          key={seat.matchId}
          seat={seat}
          caption={isHotSeat ? words.handOf(words.name(seat.viewerId)) : words.againstBots}
          isShared={isHotSeat}
          onRematch={() => setMatch(null)}
          leaving={leaving}
        />
      )}
    </GameSurface>
  );
}
