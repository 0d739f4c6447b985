import { exportData } from 'klondike-react';

/** Some browsers read the file only after the player has agreed to the download. */
const DOWNLOAD_MS = 60_000;

/** The player's own date, which late in the evening is not the one in UTC. */
function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Downloads every solitaire's games, statistics and settings, and gives the file's name. */
export async function backUp(): Promise<string> {
  const url = URL.createObjectURL(new Blob([await exportData()], { type: 'application/json' }));
  const link = document.createElement('a');
  link.href = url;
  link.download = `solitaire-${today()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
  return link.download;
}
