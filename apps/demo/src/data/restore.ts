import { importData } from 'klondike-react';
import { fault } from './faults';

/** `importData` refuses more too, but only once a video picked by mistake has been read whole. */
export const isTooLarge = (file: File): boolean => file.size > 5_000_000;

/** Merges a backup into what is saved here. If it rejects, nothing has changed. */
export async function restore(file: File): Promise<void> {
  const text = await file.text().catch((cause: unknown) => {
    throw fault('file-unreadable', cause);
  });
  await importData(text);
}
