import { useState, type ReactNode } from 'react';
import './crownRush.css';
import { LocalGame, loadLocalGame, type SavedGame } from './LocalGame';
import { Setup, type Choice } from './Setup';
import { newRoomCode, readRoomCode, showRoomCode } from './tabs/roomCode';
import { Room } from './tabs/Room';
import { useDoublePressGuard } from './useDoublePressGuard';
import { WORDS, WordsContext } from './words/useWords';

type Screen =
  | { name: 'setup' }
  | { name: 'local'; game: SavedGame }
  /** `size` is there only in the tab that has just made the room. */
  | { name: 'room'; code: string; size?: number };

function firstScreen(): Screen {
  const code = readRoomCode();
  if (code !== null) return { name: 'room', code };
  const game = loadLocalGame();
  return game ? { name: 'local', game } : { name: 'setup' };
}

/** The whole game, set-up included. It fills its parent. */
export function CrownRush({ language }: { language: keyof typeof WORDS }): ReactNode {
  const [choice, setChoice] = useState<Choice>({ mode: 'bots', size: 3 });
  const [screen, setScreen] = useState(firstScreen);
  const guard = useDoublePressGuard();

  function go(next: Screen): void {
    showRoomCode(next.name === 'room' ? next.code : null);
    setScreen(next);
  }
  const leave = (): void => go({ name: 'setup' });
  const start = (): void =>
    go(
      choice.mode === 'tabs'
        ? { name: 'room', code: newRoomCode(), size: choice.size }
        : { name: 'local', game: { isHotSeat: choice.mode === 'hot-seat', size: choice.size } },
    );

  return (
    <WordsContext value={WORDS[language]}>
      <div className="cr" data-game="crown-rush" {...guard}>
        {screen.name === 'setup' && <Setup choice={choice} onChange={setChoice} onStart={start} />}
        {screen.name === 'local' && <LocalGame game={screen.game} onLeave={leave} />}
        {screen.name === 'room' && <Room code={screen.code} size={screen.size} onLeave={leave} />}
      </div>
    </WordsContext>
  );
}
