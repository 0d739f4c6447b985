import type { PlayerId } from 'klondike-core';
import type { ReactNode } from 'react';
import { Panel } from '../Panel';
import { useFocusWhenLost } from '../useFocusWhenLost';

interface LobbyProps {
  you: PlayerId;
  awaited: number;
  onLeave(): void;
}

export function Lobby({ you, awaited, onLeave }: LobbyProps): ReactNode {
  const link = useFocusWhenLost<HTMLAnchorElement>();
  return (
    <Panel title={`You are ${you}`}>
      <p role="status">
        Waiting for {awaited} more {awaited === 1 ? 'player' : 'players'}.
      </p>
      <p>
        Player 1’s tab holds the match and can see all of it. Every other tab is sent only its own
        view.
      </p>
      <div className="cr-actions">
        <a ref={link} className="cr-button cr-main" href={location.href} target="_blank">
          Open a new tab
        </a>
        <button type="button" className="cr-button" onClick={onLeave}>
          Leave
        </button>
      </div>
    </Panel>
  );
}
