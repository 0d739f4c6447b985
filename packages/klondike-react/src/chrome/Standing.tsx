import type { ReactNode } from 'react';
import { useView, type TableView } from '../store/hooks';
import { gameFigures } from './gameFigures';
import { Reading } from './Reading';

const lineOf = (view: TableView): string =>
  gameFigures(view.words)
    .flatMap(({ label, select }) => {
      const value = select(view);
      return value === false ? [] : `${label} ${value}`;
    })
    .join(', ');

/** The panel's figures in one line, for a table whose host has hidden the panel. */
export function Standing({ statusId }: { statusId?: string }): ReactNode {
  const label = useView((view) => view.words.standingLabel);
  return (
    <Reading className="kl-standing" aria-label={label} aria-describedby={statusId}>
      {useView(lineOf)}
    </Reading>
  );
}
