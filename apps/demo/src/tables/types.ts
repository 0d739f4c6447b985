import type { SaveResult } from 'klondike-react';
import type { Place } from '../address/navigation';

/** What the site around a table needs of it. */
export interface TableSummary {
  /** A link that gives anyone the same cards under the same rules. */
  dealHref: string;
  /** Opens How to play. It is there only while that is on offer. */
  showHelp?(): void;
  /** Writes what is not yet saved. */
  save(): Promise<SaveResult>;
}

export interface PageProps {
  place: Place;
  onSummary(summary: TableSummary | null): void;
}
