import { GameSurface } from 'klondike-react';
import type { ReactNode } from 'react';
import { MainButton } from '../MainButton';
import { Panel } from '../Panel';
import { crownRush } from '../rules';
import { Table } from '../table/Table';
import { Lobby } from './Lobby';
import { isRoomCode } from './roomCode';
import { useRoom } from './useRoom';

const TROUBLES = {
  'bad-code': [
    'That is not a room link',
    'The “room” in the address should be eight characters, 0–9 and a–f. It may have been cut short.',
  ],
  unsupported: [
    'Tabs cannot play together here',
    'That needs Web Locks, which browsers offer only over HTTPS and on localhost.',
  ],
  missing: [
    'No tab holds this room',
    'A room works only in the browser that opened it, while that tab stays open.',
  ],
  full: ['This room is full', 'Every seat is taken by another tab.'],
  closed: [
    'The tab that held the match has closed',
    'If it is only reloading, play goes on by itself in a moment.',
  ],
} satisfies Record<string, [title: string, detail: string]>;

function Trouble({ kind, onLeave }: { kind: keyof typeof TROUBLES; onLeave(): void }): ReactNode {
  const [title, detail] = TROUBLES[kind];
  return (
    <Panel title={title} role="alert">
      <p>{detail}</p>
      <MainButton onClick={onLeave}>Set up a new match</MainButton>
    </Panel>
  );
}

interface RoomProps {
  code: string;
  /** The number of seats, if this tab is making the room. */
  size: number | undefined;
  onLeave(): void;
}

function ConnectedRoom({ code, size, onLeave }: RoomProps): ReactNode {
  const { view, ask } = useRoom(code, size);
  if (view.status === 'connecting') return <Panel title="Joining the room…" />;
  if (view.status === 'lobby') return <Lobby {...view} onLeave={onLeave} />;
  if (view.status !== 'playing') return <Trouble kind={view.status} onLeave={onLeave} />;

  const { round, seat, away, refusal } = view;
  const isHost = seat.viewerId === seat.players[0];
  return (
    <GameSurface
      key={round}
      game={crownRush}
      seat={seat}
      send={(message) => ask({ type: 'move', round, message })}
      refusal={refusal}
    >
      {(props) => (
        <Table
          seat={props}
          caption={`${seat.viewerId}, ${isHost ? 'the host' : 'a guest'}`}
          away={away}
          onRematch={() => ask({ type: 'rematch', round })}
          onLeave={onLeave}
        />
      )}
    </GameSurface>
  );
}

/** A match across the tabs of one browser. */
export function Room(props: RoomProps): ReactNode {
  if (!isRoomCode(props.code)) return <Trouble kind="bad-code" onLeave={props.onLeave} />;
  if (!navigator.locks) return <Trouble kind="unsupported" onLeave={props.onLeave} />;
  return <ConnectedRoom {...props} />;
}
