import type { ReactNode } from 'react';
import { isOffered } from '../store/actions';
import { keyLabel } from '../store/session';
import { Styles } from '../styles/Styles';
import { useTable, useView } from '../table/context';
import css from './keyList.css?inline';

/** The keys that play the cards, as the host has bound them. `more` adds rows. */
export function KeyList({ more = [] }: { more?: [label: string, command: string][] }): ReactNode {
  const { session } = useTable();
  const words = useView((view) => view.words);
  const bindings = useView((view) => view.bindings);
  const isApple = useView((view) => view.isApple);
  const columns = useView((view) => view.layout.piles.filter((p) => p.role === 'column').length);
  const rows: string[][] = [
    [words.keyHelp.walk, 'left', 'right'],
    [words.keyHelp.climb, 'up', 'down'],
    [words.keyHelp.select, 'select'],
    ...(isOffered(session, 'draw') ? [[words.actions.draw, 'draw']] : []),
    [words.keyHelp.jump, 'pile1', `pile${columns}`],
    ...more,
  ];
  return (
    <>
      <Styles css={css} />
      <dl className="kl-keys">
        {rows.map(([label, ...commands]) => {
          const keys = commands.flatMap(
            (each) => keyLabel({ bindings, words, isApple }, each) ?? [],
          );
          return (
            keys.length > 0 && (
              <div key={commands[0]}>
                <dt>{label}</dt>
                <dd dir="ltr">
                  {(commands[0] === 'pile1' ? [keys.join('–')] : keys).map((key) => (
                    <kbd key={key}>{key}</kbd>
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
