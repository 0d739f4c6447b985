import type { ReactNode } from 'react';
import type { Tally } from '#core/saves/types';
import { useView } from '../../table/context';
import { useWords } from './useWords';

const ROWS: (keyof Tally)[] = [
  'played',
  'won',
  'helped',
  'streak',
  'bestStreak',
  'bestTimeMs',
  'fewestMoves',
];

export function Statistics(): ReactNode {
  const words = useWords();
  const tallies = Object.entries(useView((view) => view.stats.byVariant));
  const shown = (row: keyof Tally, value: number | null): string | number => {
    if (value === null) return '–';
    return row === 'bestTimeMs' ? words.time(value) : value;
  };
  return (
    <table>
      <thead>
        <tr>
          <td />
          {tallies.map(([variant]) => (
            <th key={variant} scope="col">
              {words.variant(Number(variant))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row}>
            <th scope="row">{words.statisticName(row)}</th>
            {tallies.map(([variant, tally]) => (
              <td key={variant}>{shown(row, tally[row])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
