import { Klondike } from 'klondike-react';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Board, Player } from '../shared/api';
import { Leaderboard } from './Leaderboard';
import { SignIn } from './SignIn';
import { SignOut } from './SignOut';
import { WinForm } from './WinForm';
import { loadBoard } from './requests';
import { createDailyStore } from './saves';
import { useSession } from './useSession';

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

export function Site(): ReactNode {
  const [board, setBoard] = useState<Board>();
  // The day on which the page opened, so that midnight never takes a game from the player.
  const [date, setDate] = useState<string>();
  const [boardProblem, setBoardProblem] = useState<string>();
  const [guest, setGuest] = useState<Player>();
  const {
    session,
    hasLapsed,
    problem: sessionProblem,
    setSession,
    refresh: refreshSession,
  } = useSession();
  const user = session?.user ?? null;
  const problem = boardProblem ?? sessionProblem;

  // A store's options are fixed, so each player gets a new one.
  const userId = user?.id;
  const store = useMemo(() => date && createDailyStore(date, userId), [date, userId]);

  const refreshBoard = useCallback(() => {
    void loadBoard().then((loaded) => {
      setBoardProblem(loaded.ok ? undefined : loaded.error);
      if (!loaded.ok) return;
      setBoard(loaded.value);
      setDate((opened) => opened ?? loaded.value.date);
    });
  }, []);
  useEffect(refreshBoard, [refreshBoard]);

  function tryAgain(): void {
    refreshBoard();
    refreshSession();
  }

  function showPlace(player: Player, newBoard: Board): void {
    if (player.isGuest) setGuest(player);
    setBoard(newBoard);
    setBoardProblem(undefined);
  }

  return (
    <>
      <header className="masthead">
        <h1>The Harbour Times</h1>
        <p>
          Daily Solitaire
          {date && <time dateTime={date}> · {longDate.format(new Date(date))}</time>}
        </p>
        {session && !user && <SignIn onSignedIn={setSession} />}
        {user && store && (
          <SignOut key={user.id} user={user} store={store} onSignedOut={setSession} />
        )}
      </header>
      {hasLapsed && (
        <p className="notice" role="alert">
          You have been signed out. Sign in again to go on with your game.
        </p>
      )}
      <main>
        <div className="game">
          {session && store && (
            <Klondike
              key={userId}
              store={store}
              className="harbour-table"
              theme="paper"
              actions={{ newGame: false, chooseDeal: false, daily: false, calendar: false }}
              slots={{
                panel: (
                  <p className="crest">
                    ⚓&#xfe0e; <span>One deal a day</span>
                  </p>
                ),
                result: (win) => (
                  <WinForm key={win.gameId} win={win} user={user} onAccepted={showPlace} />
                ),
              }}
              onWin={refreshBoard}
              autoFocus
            />
          )}
        </div>
        <aside>
          <h2>Today’s best</h2>
          {problem && (
            <p role="alert">
              {problem}{' '}
              <button className="link" onClick={tryAgain}>
                Try again
              </button>
            </p>
          )}
          {board && (
            <Leaderboard
              entries={board.entries}
              reader={user ? { name: user.name, isGuest: false } : guest}
            />
          )}
          <p className="small-print">
            Everyone gets the same cards, and they can be won. We replay every game before it is
            listed. The higher score ranks first, and then the fewer moves.
          </p>
        </aside>
      </main>
    </>
  );
}
