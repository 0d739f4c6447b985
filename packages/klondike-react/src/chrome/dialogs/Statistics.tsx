import type { CSSProperties, ReactNode } from 'react';
import type { Tally } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';
import { formatNumber, formatPercent, variantName } from '../../messages/formats';
import type { StatisticName, Vocabulary } from '../../messages/types';
import { useCommands, useView } from '../../store/hooks';
import { Figure } from '../Figure';
import { RecentResults } from './RecentResults';

type TallyName = keyof Tally & StatisticName;

const ROWS: TallyName[] = [
  'played',
  'won',
  'helped',
  'streak',
  'bestStreak',
  'bestTimeMs',
  'fewestMoves',
  'bestScore',
  'balance',
];

/** The figures of the rules in play that have a tile, and so need no row. */
const tilesOf = ({ balance }: Tally): TallyName[] => [
  'played',
  'streak',
  balance === undefined ? 'bestTimeMs' : 'balance',
];

/** As many sets of rules as fit side by side on a 320 px phone. */
const COLUMNS = 3;

function valueOf(words: Vocabulary, tally: Tally, name: TallyName): string {
  const value = tally[name] ?? null;
  if (value === null) return '–';
  return name === 'bestTimeMs' ? words.time(value) : formatNumber(words, value);
}

/** The name of every set of rules that the game has, by its key in the statistics. */
function variantNames(game: SolitaireGame, words: Vocabulary): Map<string, string> {
  const combinations = Object.entries(game.optionValues).reduce<object[]>(
    (all, [name, values]) =>
      all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
  return new Map(
    combinations
      .map((given) => game.readOptions(given))
      .map((options) => [game.table.variantOf(options), variantName(words, options)]),
  );
}

/** What the tiles leave out of the rules in play, and then a column for any others that were played. */
function TallyTables(): ReactNode {
  const game = useView((view) => view.game);
  const words = useView((view) => view.words);
  const inPlay = game.table.variantOf(useView((view) => view.record.start.options));
  const stats = useView((view) => view.stats);
  const names = variantNames(game, words);
  const others = Object.entries(stats.byVariant).filter(
    ([variant, { played }]) => played > 0 && variant !== inPlay,
  );
  const tables: { columns: [string, Tally][]; rows: TallyName[] }[] = [
    { columns: [[inPlay, stats]], rows: ROWS.filter((row) => !tilesOf(stats).includes(row)) },
    ...Array.from({ length: Math.ceil(others.length / COLUMNS) }, (_, index) => ({
      columns: others.slice(index * COLUMNS, (index + 1) * COLUMNS),
      rows: ROWS,
    })),
  ];
  return tables.map(({ columns, rows }, index) => (
    <table key={index}>
      {names.size > 1 && (
        <thead>
          <tr>
            <td />
            {columns.map(([variant]) => (
              <th key={variant} scope="col">
                {names.get(variant) || variant}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows
          .filter((row) => columns.some(([, tally]) => row in tally))
          .map((row) => (
            <tr key={row}>
              <th scope="row">{words.statisticName(row)}</th>
              {columns.map(([variant, tally]) => (
                <td key={variant}>{valueOf(words, tally, row)}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  ));
}

/** The rules in play at a glance, and then every other figure. */
export function Statistics(): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const stats = useView((view) => view.stats);
  const rules = useView(({ record }) => variantName(words, record.start.options));
  const share = stats.won / Math.max(1, stats.played);
  const ring: CSSProperties & Record<'--kl--share', string> = { '--kl--share': `${share * 100}%` };
  const tile = (name: TallyName): ReactNode => (
    <Figure key={name} label={words.statisticName(name)} value={valueOf(words, stats, name)} />
  );
  return (
    <>
      {rules && <p className="kl-note">{rules}</p>}
      <div className="kl-glance">
        <dl className="kl-figures kl-rate" style={ring}>
          <Figure
            label={words.statisticName('winRate')}
            value={stats.played ? formatPercent(words, share) : '–'}
          />
        </dl>
        <dl className="kl-figures kl-tiles">
          {tilesOf(stats).map(tile)}
          <Figure
            label={words.statisticName('dailyStreak')}
            value={formatNumber(words, stats.daily.streak)}
          />
        </dl>
      </div>
      {stats.played === 0 && <p className="kl-note">{words.noGames}</p>}
      <RecentResults words={words} games={stats.recent} />
      <TallyTables />
      {stats.balance !== undefined && (
        <button
          type="button"
          className="kl-button"
          aria-disabled={stats.balance === 0}
          onClick={commands.resetBalance}
        >
          {words.resetBalance}
        </button>
      )}
    </>
  );
}
