import type { Place } from '../address/navigation';

/** What the header shows of the table beneath it. */
export interface TableSummary {
  /** A link that gives anyone the same cards under the same rules. */
  dealHref: string;
  /** Opens How to play. It is there only while that is on offer. */
  showHelp?(): void;
}

export interface PageProps {
  place: Place;
  onSummary(summary: TableSummary | null): void;
}
