import type { ReactNode } from 'react';
import { useView } from '../table/context';
import { ActionButton } from './ActionButton';

export function Toolbar(): ReactNode {
  const first = useView((view) => (view.phase === 'finishing' ? 'finish' : 'undo'));
  return (
    <div className="kl-toolbar">
      <ActionButton id={first} icon={first} />
      <ActionButton id="redo" icon="redo" />
      <ActionButton id="hint" icon="hint" />
      <ActionButton id="auto" icon="auto" />
      <ActionButton id="newGame" icon="newGame" />
      <ActionButton id="actions" icon="actions" />
    </div>
  );
}
