import type { PlayedGame } from '#core/review/types';
import type { SliceApi } from './slice';

export type DialogId =
  | 'actions'
  | 'settings'
  | 'statistics'
  | 'help'
  | 'calendar'
  | 'chooseDeal'
  | 'unfinished'
  | 'review';

export type Line = Pick<PlayedGame, 'start' | 'moves'>;

/** The one thing that can lie over the cards at a time. */
export type Overlay =
  | { kind: 'dialog'; id: DialogId }
  /** Show me, with a winning line that starts at the position on the table. */
  | { kind: 'dialog'; id: 'showMe'; line: Line }
  /** An action that would give the game up waits for the player's yes. */
  | { kind: 'question'; action: 'newGame' | 'restart' }
  /** The ways out of a game that cannot be won. */
  | { kind: 'lost' }
  /** It starts once the last card has had time to arrive. */
  | { kind: 'celebration'; started: boolean };

export interface OverlayState {
  readonly current?: Overlay;
}

export interface OverlaySlice {
  /** Replaces whatever is open. */
  open(overlay: Overlay): void;
  /** Closes what is open, if it is one of these kinds. */
  close(...kinds: Overlay['kind'][]): void;
}

export const createOverlaySlice = ({ get, set }: SliceApi<OverlayState>): OverlaySlice => ({
  open: (current) => set({ current }),
  close(...kinds) {
    const { current } = get();
    if (current && kinds.includes(current.kind)) set({ current: undefined });
  },
});
