import { Klondike } from 'klondike-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { RULES, TIME_ZONE, type Board } from '../shared/api';
import { Leaderboard } from './Leaderboard';
import { WinForm } from './WinForm';
import { loadBoard } from './requests';

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

export function Site(): ReactNode {
  const [board, setBoard] = useState<Board>();
  // The day on which the page opened, so that midnight never takes a game from the player.
  const [date, setDate] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [ownName, setOwnName] = useState<string>();

  const refresh = useCallback(() => {
    void loadBoard().then((loaded) => {
      setProblem(loaded.ok ? undefined : loaded.error);
      if (!loaded.ok) return;
      setBoard(loaded.value);
      setDate((opened) => opened ?? loaded.value.date);
    });
  }, []);
  useEffect(refresh, [refresh]);

  function showPlace(name: string, newBoard: Board): void {
    setOwnName(name);
    setBoard(newBoard);
  }

  return (
    <>
      <header className="masthead">
        <p>{date && longDate.format(new Date(date))}</p>
        <h1>The Harbour Times</h1>
        <p>Daily Solitaire</p>
      </header>
      <main>
        <div className="game">
          {date && (
            <Klondike
              {...RULES}
              deal="daily"
              daily={{ date, timeZone: TIME_ZONE }}
              className="harbour-table"
              theme="paper"
              storageKey="harbour-times"
              actions={{ newGame: false, chooseDeal: false, daily: false, calendar: false }}
              slots={{
                panel: (
                  <p className="crest">
                    ⚓&#xfe0e; <span>One deal a day</span>
                  </p>
                ),
                result: (win) => <WinForm key={win.gameId} win={win} onAccepted={showPlace} />,
              }}
              onWin={refresh}
              autoFocus
            />
          )}
        </div>
        <aside>
          <h2>Today’s best</h2>
          {problem && (
            <p role="alert">
              {problem} <button onClick={refresh}>Try again</button>
            </p>
          )}
          {board && <Leaderboard entries={board.entries} ownName={ownName} />}
          <p className="small-print">
            Everyone gets the same cards, and they can be won. We replay every game before it is
            listed. The higher score ranks first, and then the fewer moves.
          </p>
        </aside>
      </main>
    </>
  );
}
