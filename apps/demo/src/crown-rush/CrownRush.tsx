import { useState, type ReactNode } from 'react';
import './crownRush.css';
import { LocalGame } from './LocalGame';
import { Setup, type Choice } from './Setup';
import { newRoomCode, readRoomCode, showRoomCode } from './tabs/roomCode';
import { Room } from './tabs/Room';

type Screen =
  | { name: 'setup' | 'local' }
  /** `size` is there only in the tab that has just made the room. */
  | { name: 'room'; code: string; size?: number };

function firstScreen(): Screen {
  const code = readRoomCode();
  return code === null ? { name: 'setup' } : { name: 'room', code };
}

/** The whole game, set-up included. It fills its parent. */
export function CrownRush(): ReactNode {
  const [choice, setChoice] = useState<Choice>({ mode: 'bots', size: 3 });
  const [screen, setScreen] = useState(firstScreen);

  function go(next: Screen): void {
    showRoomCode(next.name === 'room' ? next.code : null);
    setScreen(next);
  }
  const leave = (): void => go({ name: 'setup' });
  const start = (): void =>
    go(
      choice.mode === 'tabs'
        ? { name: 'room', code: newRoomCode(), size: choice.size }
        : { name: 'local' },
    );

  return (
    <div className="cr" data-game="crown-rush">
      {screen.name === 'setup' && <Setup choice={choice} onChange={setChoice} onStart={start} />}
      {screen.name === 'local' && <LocalGame choice={choice} onLeave={leave} />}
      {screen.name === 'room' && <Room code={screen.code} size={screen.size} onLeave={leave} />}
    </div>
  );
}
