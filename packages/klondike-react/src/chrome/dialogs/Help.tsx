import type { ReactNode } from 'react';
import { hasAssist } from '../../store/session';
import { useView } from '../../table/context';
import { KeyList } from '../KeyList';
import { useWords } from './useWords';

export function Help(): ReactNode {
  const words = useWords();
  const actions = useView((view) => view.actions);
  const hasHints = useView(hasAssist);
  const more = actions
    .filter(({ id }) => id !== 'draw')
    .map(({ id, label }): [string, string] => [label, id]);
  return (
    <>
      <p>{words.rules}</p>
      {hasHints && <p>{words.hintHelp}</p>}
      <b>{words.keysTitle}</b>
      <KeyList more={[...more, [words.escapeHelp, 'escape']]} />
    </>
  );
}
