import type { ReactNode } from 'react';
import { Styles } from '../styles/Styles';
import { useView } from '../store/hooks';
import css from './keyList.css?inline';

/** The digits reach no further, with 0 for the tenth. */
const MOST_NUMBERED = 10;

/** The keys that play the cards, as the host has bound them. `more` adds rows. */
export function KeyList({ more = [] }: { more?: [label: string, command: string][] }): ReactNode {
  const canDraw = useView((view) => view.actions.some(({ id }) => id === 'draw'));
  const words = useView((view) => view.words);
  const bindings = useView((view) => view.bindings);
  const isApple = useView((view) => view.isApple);
  const columns = useView(
    ({ game, position }) =>
      Object.keys(position.piles).filter((pile) => game.table.roleOf(pile) === 'column').length,
  );
  const rows: string[][] = [
    [words.keyHelp.walk, 'left', 'right'],
    ...(columns ? [[words.keyHelp.climb, 'up', 'down']] : []),
    [words.keyHelp.select, 'select'],
    ...(canDraw ? [[words.actions.draw, 'draw']] : []),
    ...(columns ? [[words.keyHelp.jump, 'pile1', `pile${Math.min(columns, MOST_NUMBERED)}`]] : []),
    ...more,
  ];
  return (
    <>
      <Styles css={css} />
      <dl className="kl-keys">
        {rows.map(([label, ...commands]) => {
          const keys = commands.flatMap(
            (each) => bindings[each]?.slice(0, 1).map((key) => words.keyName(key, isApple)) ?? [],
          );
          return (
            keys.length > 0 && (
              <div key={commands[0]}>
                <dt>{label}</dt>
                <dd dir="ltr">
                  {(commands[0] === 'pile1' ? [keys.join('–')] : keys).map((key) => (
                    <kbd key={key} className="kl-key">
                      {key}
                    </kbd>
                  ))}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}
