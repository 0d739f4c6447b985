import { Klondike, type Messages } from 'klondike-react';
import type { ReactElement } from 'react';

// A start on Hebrew. Whatever is left out stays English.
const hebrew: Messages = {
  title: 'סוליטר',
  dealName: (deal) => `חלוקה ${deal}`,
  variant: (draw) => `משיכת ${draw}`,
  movesLabel: 'מהלכים',
  timeLabel: 'זמן',
  wonLabel: 'ניצחונות',
  wonOfPlayed: (won, played) => `${won} מתוך ${played}`,
  homeLabel: 'קלפים בבסיס',
  actions: { undo: 'ביטול', redo: 'ביצוע חוזר', newGame: 'משחק חדש', actions: 'פעולות' },
};

export function RightToLeft(): ReactElement {
  return (
    <div dir="rtl" lang="he" style={{ height: '100%' }}>
      <Klondike deal={24} messages={hebrew} persistence={null} />
    </div>
  );
}
