import type { ReactNode } from 'react';
import { useView } from '../store/hooks';
import { ActionButton, useAction } from './ActionButton';
import { useKeyHints } from './useKeyHints';

export function Toolbar(): ReactNode {
  const first = useView((view) => (view.phase === 'finishing' ? 'finish' : 'undo'));
  // Just after a game is given up there is nothing to redo, and no prompt to offer its review.
  const hasGivenUp = useView(({ reviewable, record }) => !!reviewable && reviewable !== record);
  const second = useAction('review') && hasGivenUp ? 'review' : 'redo';
  // A tap on a face-up stock may pick its card up, so drawing needs a button.
  const draw = useView(({ record }) => !!record.start.piles.stock?.at(-1)?.faceUp) && 'draw';
  const ids = [first, second, 'hint', draw, 'auto', 'newGame', 'actions'] as const;
  const showsKey = useKeyHints();
  return (
    <div className="kl-side kl-toolbar">
      {ids.map(
        (id, place) => id && <ActionButton key={place} id={id} icon={id} showsKey={showsKey} />,
      )}
      <div className="kl-shortcuts">
        {(['statistics', 'settings', 'help'] as const).map((id) => (
          <ActionButton key={id} id={id} icon={id} />
        ))}
      </div>
    </div>
  );
}
