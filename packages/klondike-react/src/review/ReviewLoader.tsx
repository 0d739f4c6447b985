import type { ReactNode } from 'react';
import type { Deck } from '../cards/deck';
import { useChunk } from '../shared/useChunk';
import { useCommands, useView } from '../store/hooks';

/** Fetches the review when it is asked for. */
export function ReviewLoader({ deck }: { deck: Deck }): ReactNode {
  const { failDialog } = useCommands();
  const record = useView(
    ({ overlay, reviewable }) =>
      overlay?.kind === 'dialog' && overlay.id === 'review' && reviewable,
  );
  const Review = useChunk(() => import('./Review'), !!record, failDialog)?.Review;
  return (
    record &&
    Review && <Review key={`${record.id} ${record.moveCount}`} record={record} deck={deck} />
  );
}
