import type { ReactNode } from 'react';
import { cursorPhrase } from '../messages/phrases';
import { useView, type TableView } from '../store/hooks';

/** Where the cursor rests means nothing to a finger, except that it counts the stock. */
function isOnlyForKeys({ status, keysInUse, board, position, words }: TableView): boolean {
  const cursor = board.controls?.cursor;
  if (keysInUse || !cursor || cursor.pile === 'stock') return false;
  return status === cursorPhrase(position, cursor)(words, words.cardShort);
}

export function StatusLine({ id }: { id: string }): ReactNode {
  const status = useView((view) => view.status);
  const notSaved = useView((view) => view.isUnsaved && view.words.notSaved);
  const isIdle = useView(isOnlyForKeys);
  return (
    <div id={id} className="kl-status">
      {/* The announcer says the same with the cards' full names, and once is enough. */}
      <bdi role="status" aria-live="off" dir="auto" className={isIdle ? 'kl-idle' : undefined}>
        {status}
      </bdi>
      {notSaved && <span className="kl-warning">{notSaved}</span>}
    </div>
  );
}
