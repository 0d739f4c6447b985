import { restingOn, type Controls } from '#core/controls/types';
import type { Point } from '#core/layout/geometry';
import type { SliceApi } from './slice';

/** `all` is Auto, which sends home whatever can go. `safe` follows a move with the safe cards. */
export type Autoplay = 'all' | 'safe';

/** What the player is doing with the cards. */
export interface InteractionState {
  readonly controls: Controls;
  /** Where the held cards were when a drag took them. */
  readonly drag?: Point;
  /** The last input came from the keyboard. */
  readonly keysInUse: boolean;
  readonly autoplay?: Autoplay;
}

export interface InteractionSlice {
  /** Moves the cursor or the held cards, which ends any drag. */
  setControls(controls: Controls): void;
  /** Lets go of any held cards, and rests the cursor where it is. */
  release(): void;
  startDrag(origin: Point): void;
  setKeysInUse(keysInUse: boolean): void;
  setAutoplay(autoplay: Autoplay | undefined): void;
}

export const initialInteraction = (controls: Controls): InteractionState => ({
  controls,
  keysInUse: false,
});

export const createInteractionSlice = ({
  get,
  set,
}: SliceApi<InteractionState>): InteractionSlice => ({
  setControls: (controls) => set({ controls, drag: undefined }),
  release: () => set({ controls: restingOn(get().controls.cursor.pile), drag: undefined }),
  startDrag: (drag) => set({ drag }),
  setKeysInUse: (keysInUse) => set({ keysInUse }),
  setAutoplay: (autoplay) => set({ autoplay }),
});
