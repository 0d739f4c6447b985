import type { ReactNode } from 'react';
import type { Entry } from '../shared/api';

interface LeaderboardProps {
  entries: Entry[];
  ownName?: string;
}

export function Leaderboard({ entries, ownName }: LeaderboardProps): ReactNode {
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
        {entries.map(({ name, score, moveCount }, index) => (
          <tr key={name} aria-current={name === ownName}>
            <td>{index + 1}</td>
            <td>
              <bdi>{name}</bdi>
            </td>
            <td>{score}</td>
            <td>{moveCount}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
