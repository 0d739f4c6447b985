import type { Settings } from 'klondike-react';
import type { Place } from '../address/navigation';

/** What the header shows of the table beneath it. */
export interface TableSummary {
  theme: Settings['theme'];
  /** A link that gives anyone the same cards under the same rules. */
  dealHref: string;
}

export interface TablePageProps {
  place: Place;
  onSummary(summary: TableSummary | null): void;
}
