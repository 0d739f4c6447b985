import { eraseData } from 'klondike-react';
import { flushSync } from 'react-dom';
import { navigate } from '../address/navigation';
import { eraseSaved } from '../crown-rush/tabStorage';
import type { PageId } from '../games/catalogue';
import { erasePreferences } from '../ui/preferences';

/** Erases all that the site keeps. Only another tab's Crown Rush match is out of its reach. */
export async function erase(openPage: PageId | undefined): Promise<void> {
  try {
    await eraseData();
  } finally {
    eraseSaved();
    // A match that stayed on the table would save itself again at its next move.
    if (openPage === 'crown-rush') flushSync(() => navigate({ game: openPage }));
    erasePreferences();
  }
}
