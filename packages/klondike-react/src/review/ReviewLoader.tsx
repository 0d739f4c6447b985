import type { ReactNode } from 'react';
import type { Deck } from '../cards/deck';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import { useCommands, useView } from '../store/hooks';

const loadReview = /* @__PURE__ */ onDemand(() => import('./Review'));

/** Fetches the review when it is asked for. */
export function ReviewLoader({ deck }: { deck: Deck }): ReactNode {
  const { failDialog } = useCommands();
  const record = useView(
    ({ overlay, reviewable }) =>
      overlay?.kind === 'dialog' && overlay.id === 'review' && reviewable,
  );
  const Review = useChunk(loadReview, !!record, failDialog)?.Review;
  return (
    record &&
    Review && <Review key={`${record.id} ${record.moveCount}`} record={record} deck={deck} />
  );
}
