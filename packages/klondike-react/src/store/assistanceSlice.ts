import type { Move, Position } from '#core/solitaire/types';
import type { Phrase } from '../messages/phrases';
import type { SliceApi } from './slice';
import type { Verdict } from './events';

export interface Hint {
  move: Move;
  /** The hint in words, which goes back in the status line after a refusal. */
  phrase: Phrase;
}

/** What the solver has said of the position on the table. */
export interface AssistanceState {
  readonly hint?: Hint;
  readonly verdict?: Verdict | 'thinking';
  /** The oldest position of a history, if even that is known to be lost. */
  readonly lostFrom?: Position;
}

export interface AssistanceSlice {
  setHint(hint: Hint | undefined): void;
  setVerdict(verdict: AssistanceState['verdict']): void;
  markLostFrom(position: Position): void;
}

export const createAssistanceSlice = ({ set }: SliceApi<AssistanceState>): AssistanceSlice => ({
  setHint: (hint) => set({ hint }),
  setVerdict: (verdict) => set({ verdict }),
  markLostFrom: (lostFrom) => set({ lostFrom }),
});
