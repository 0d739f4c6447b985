import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { RANKS, standardCard, SUITS, type Card, type StandardCard } from '#core/cards/card';
import { StyleContext, Styles, type StyleProps } from '../styles/Styles';
import { CardBack, CardFace } from './CardFace';
import { cardName } from './cardName';
import cardsCss from './cards.css?inline';
import { CustomFace, customName } from './CustomFace';
import { hasOurFaces, type CardBackName, type Deck } from './deck';
import { handDrawing } from './handDrawing';
import playingCardCss from './playingCard.css?inline';
import { useCompact } from './useCompact';
import { useCourtPreload } from './useCourtPreload';
import { useSharedSheet } from './useSharedSheet';

/** Other props go to the card's `span`. */
export interface PlayingCardProps<C extends Card = Card>
  extends StyleProps, Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** Shows its face only with `faceUp: true`. It may be a joker, or a card of your own. */
  card: C;
  /**
   * Shows the back whatever the card says, as for another player's hand.
   * @defaultValue false
   */
  forceBack?: boolean;
  /**
   * Our four-colour deck, or your own pictures or markup. Their functions get the card's own fields.
   * @defaultValue 'classic'
   */
  deck?: Deck<C>;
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

/** `forwardRef` would lose the card's type, by which a deck knows the card's own fields. */
export interface PlayingCardComponent extends ForwardRefExoticComponent<
  PlayingCardProps & RefAttributes<HTMLSpanElement>
> {
  <C extends Card>(props: PlayingCardProps<C> & RefAttributes<HTMLSpanElement>): ReactNode;
}

/** The one of the 52 that the card is, also as JSON may spell it: `rank: 7` or `suit: 'Hearts'`. */
function standardFace(card: Card): StandardCard | undefined {
  const suit = SUITS.find((each) => each === String(card.suit).trim().toLowerCase());
  const rank = RANKS.find((each) => each === String(card.rank).trim().toUpperCase());
  return suit && rank && standardCard(suit, rank, true);
}

/**
 * One card, at any size, with its own styles. While it shows its back, the DOM holds nothing of its
 * face.
 * @example <PlayingCard card={{ id: '7H', suit: 'hearts', rank: '7', faceUp: true }} width={120} />
 */
export const PlayingCard: PlayingCardComponent = /* @__PURE__ */ forwardRef<
  HTMLSpanElement,
  PlayingCardProps
>(function PlayingCard(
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
  // The top of an empty pile is no card. The span stays, hidden, since the hooks above hold it.
  const shown = card?.faceUp && !forceBack ? card : undefined;
  const face = shown && standardFace(shown);
  useCourtPreload(ref, !!card && !shown && hasOurFaces(deck));
  const name = label ?? (face ? cardName(face) : shown ? customName(shown) : 'Face-down card');
  return (
    <span
      role="img"
      aria-label={name}
      data-card={shown && (face?.id ?? 'custom')}
      {...rest}
      ref={ref}
      className={className ? `kl-playing-card ${className}` : 'kl-playing-card'}
      style={card ? { width, ...style } : { display: 'none' }}
    >
      {needsOwnSheet && (
        <StyleContext.Provider value={styling}>
          <Styles css={css} />
        </StyleContext.Provider>
      )}
      {face ? (
        <CardFace card={face} compact={compact} deck={deck} draw={handDrawing} fields={shown} />
      ) : shown ? (
        <CustomFace card={shown} name={name} deck={deck} />
      ) : (
        <CardBack deck={deck} back={back} />
      )}
    </span>
  );
});
