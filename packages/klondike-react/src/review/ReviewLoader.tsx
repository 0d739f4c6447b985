import type { ReactNode } from 'react';
import type { Deck } from '../cards/deck';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import { useCommands, useView } from '../store/hooks';

const loadReview = /* @__PURE__ */ onDemand(() => import('./Review'));
const loadShowMe = /* @__PURE__ */ onDemand(() => import('./ShowMe'));

/** Fetches the review, or Show me, when it is asked for. */
export function ReviewLoader({ deck }: { deck: Deck }): ReactNode {
  const { failDialog } = useCommands();
  const record = useView(
    ({ overlay, reviewable }) =>
      overlay?.kind === 'dialog' && overlay.id === 'review' && reviewable,
  );
  const line = useView(({ overlay }) => !!overlay && 'line' in overlay && overlay.line);
  const ShowMe = useChunk(loadShowMe, !!line, failDialog)?.ShowMe;
  const Review = useChunk(loadReview, !!record, failDialog)?.Review;
  if (line) return ShowMe && <ShowMe line={line} deck={deck} />;
  return (
    record &&
    Review && <Review key={`${record.id} ${record.moveCount}`} record={record} deck={deck} />
  );
}
