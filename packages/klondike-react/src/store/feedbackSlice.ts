import type { Phrase } from '../messages/phrases';
import type { Vocabulary } from '../messages/types';
import type { SliceApi } from './slice';

/** What the table tells the player. */
export interface FeedbackState {
  /** Stands in the status line until the next input. */
  readonly notice?: Phrase;
  /** What the change in progress has to say. */
  readonly sentences: readonly Phrase[];
  /** The browser's message for the last chunk that failed to load, which names the chunk. */
  readonly lastMissing?: string;
  /** The serial tells a sentence that is said again from one that was said before. */
  readonly announcement: { text: string; serial: number };
}

export interface FeedbackSlice {
  /** Has a screen reader speak a phrase at the end of this change. */
  say(phrase: Phrase): void;
  /** Puts a phrase in the status line, or clears it, and says nothing. */
  setNotice(notice: Phrase | undefined): void;
  /** Puts a phrase in the status line and says it. */
  notify(phrase: Phrase): void;
  /**
   * Says that a chunk did not load. Some browsers remember a failed `import()` for the life of the
   * page, so when the same one fails again the player is told to reload.
   */
  notifyMissing(message: string): void;
  /** Joins all that was said in this change into one announcement. */
  announce(words: Vocabulary): void;
}

export const initialFeedback = (): FeedbackState => ({
  sentences: [],
  announcement: { text: '', serial: 0 },
});

const punctuated = (text: string): string => (/\p{P}$/u.test(text) ? text : `${text}.`);

export const createFeedbackSlice = ({ get, set }: SliceApi<FeedbackState>): FeedbackSlice => ({
  say: (phrase) => set({ sentences: [...get().sentences, phrase] }),
  setNotice: (notice) => set({ notice }),
  notify: (notice) => set({ notice, sentences: [...get().sentences, notice] }),
  notifyMissing(lastMissing) {
    const isRepeat = lastMissing === get().lastMissing;
    const notice: Phrase = (words) => (isRepeat ? words.stillUnavailable : words.unavailable);
    set({ notice, lastMissing, sentences: [...get().sentences, notice] });
  },
  announce(words) {
    const { sentences, announcement } = get();
    if (!sentences.length) return;
    const texts = sentences.map((phrase) => phrase(words, words.cardName));
    const text = texts.filter(Boolean).map(punctuated).join(' ');
    const serial = announcement.serial + 1;
    set({ sentences: [], announcement: text ? { text, serial } : announcement });
  },
});
