import type { ReactNode } from 'react';
import { isSamePlayer, type Entry, type Player } from '../shared/api';

interface LeaderboardProps {
  entries: Entry[];
  reader?: Player;
}

export function Leaderboard({ entries, reader }: LeaderboardProps): ReactNode {
  if (entries.length === 0) return <p className="no-wins">Nobody has won yet. Be the first.</p>;
  return (
    <table aria-label="Leaderboard">
      <thead>
        <tr>
          <th>No.</th>
          <th>Name</th>
          <th>Score</th>
          <th>Moves</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={index} aria-current={reader && isSamePlayer(entry, reader)}>
            <td>{index + 1}</td>
            <td>
              <bdi>{entry.name}</bdi> {entry.isGuest && <small>guest</small>}
            </td>
            <td>{entry.score}</td>
            <td>{entry.moveCount}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
