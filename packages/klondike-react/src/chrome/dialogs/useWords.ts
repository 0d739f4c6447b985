import { dialogEnglish } from '../../messages/dialogEnglish';
import type { DialogMessages, Vocabulary } from '../../messages/types';
import { useView } from '../../table/context';

export const useWords = (): Vocabulary & DialogMessages => ({
  ...dialogEnglish,
  ...useView((view) => view.words),
});
