import type { StandardCard } from '#core/cards/card';
import type { Deck } from '../cards/deck';
import type { Letters } from '../cards/letters';

/** A card of the cascade, and where it starts. */
export interface CascadeLaunch {
  card: StandardCard;
  /** Its left edge, in CSS pixels from the parent's. */
  x: number;
  /** Its top edge, in CSS pixels from the parent's. */
  y: number;
}

/** The cascade plays once, from when it mounts. Change its `key` to play it again. */
export interface WinCascadeProps {
  /**
   * The cards, in the order in which they leap.
   * @defaultValue all 52, kings first, from four piles at the top
   */
  launches?: readonly CascadeLaunch[];
  /**
   * In CSS pixels.
   * @defaultValue a size that suits the parent
   */
  cardWidth?: number;
  /**
   * Cards leave a trail, which stays until the cascade unmounts.
   * @defaultValue false
   */
  trails?: boolean;
  /**
   * Nothing flies and `onDone` is called at once. The system's setting does the same.
   * @defaultValue false
   */
  reducedMotion?: boolean;
  /**
   * The cards' look. A canvas cannot show markup, so a deck with `render` flies as our own.
   * @defaultValue 'classic'
   */
  deck?: Deck;
  /** That entry of `launches` has leapt, so hide the real card. */
  onLaunch?: (index: number) => void;
  /** Called once: when the last card has left, or as soon as it is clear that none will fly. */
  onDone?: () => void;
}

/** What the table adds, so that the cards fly with the faces that they had on the felt. */
export interface CascadeProps extends WinCascadeProps {
  band?: number;
  letters?: Letters;
}
