import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type RefAttributes,
} from 'react';
import { RANKS, standardCard, SUITS, type Card, type StandardCard } from '#core/cards/card';
import { badArgument } from '#core/result';
import { StyleContext, Styles, type StyleProps } from '../styles/Styles';
import { CardBack, CardFace } from './CardFace';
import { cardName } from './cardName';
import cardsCss from './cards.css?inline';
import type { CardBackName, Deck } from './deck';
import playingCardCss from './playingCard.css?inline';
import { useCompact } from './useCompact';
import { useSharedSheet } from './useSharedSheet';

/** Other props go to the card's `span`. */
export interface PlayingCardProps
  extends StyleProps, Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** Shows its back if it has `faceUp: false`, or lacks a suit or a rank. */
  card: Card;
  /**
   * Shows the back whatever the card says, as for another player's hand.
   * @defaultValue false
   */
  forceBack?: boolean;
  /**
   * Our four-colour deck, or your own pictures or markup.
   * @defaultValue 'classic'
   */
  deck?: Deck;
  /**
   * The pattern on our own back.
   * @defaultValue 'rings'
   */
  back?: CardBackName;
  /**
   * In pixels, or any CSS width. The height is 7/5 of it. Under 76 px the rank and suit grow.
   * @defaultValue 90
   */
  width?: number | string;
  /**
   * What a screen reader says. It is used as given, so keep a hidden face out of it.
   * @defaultValue "7 of hearts" or "Face-down card"
   */
  label?: string;
}

function visibleFace({ suit, rank, faceUp }: Card): StandardCard | undefined {
  if (faceUp === false || !suit || !rank) return undefined;
  if (!SUITS.includes(suit)) badArgument('card.suit', suit, `one of ${SUITS.join(', ')}`);
  if (!RANKS.includes(rank)) badArgument('card.rank', rank, `a string from ${RANKS.join(', ')}`);
  return standardCard(suit, rank, true);
}

/**
 * One card, at any size, with its own styles. While it shows its back, the DOM holds nothing of its
 * face.
 * @example <PlayingCard card={{ id: '7H', suit: 'hearts', rank: '7' }} width={120} />
 */
export const PlayingCard: ForwardRefExoticComponent<
  PlayingCardProps & RefAttributes<HTMLSpanElement>
> = /* @__PURE__ */ forwardRef<HTMLSpanElement, PlayingCardProps>(function PlayingCard(
  { card, forceBack, deck, back, width, label, className, style, nonce, unstyled, ...rest },
  hostRef,
) {
  const ref = useRef<HTMLSpanElement>(null);
  useImperativeHandle<HTMLSpanElement | null, HTMLSpanElement | null>(
    hostRef,
    () => ref.current,
    [],
  );
  const inherited = useContext(StyleContext);
  const styling = { nonce: nonce ?? inherited.nonce, unstyled: unstyled ?? inherited.unstyled };
  const css = cardsCss + playingCardCss;
  const needsOwnSheet = useSharedSheet(ref, css, styling.unstyled);
  const compact = useCompact(ref, width);
  const face = forceBack ? undefined : visibleFace(card);
  return (
    <span
      role="img"
      aria-label={label ?? (face ? cardName(face) : 'Face-down card')}
      data-card={face?.id}
      {...rest}
      ref={ref}
      className={className ? `kl-playing-card ${className}` : 'kl-playing-card'}
      style={{ width, ...style }}
    >
      {needsOwnSheet && (
        <StyleContext.Provider value={styling}>
          <Styles css={css} />
        </StyleContext.Provider>
      )}
      {face ? (
        <CardFace card={face} compact={compact} deck={deck} />
      ) : (
        <CardBack deck={deck} back={back} />
      )}
    </span>
  );
});
