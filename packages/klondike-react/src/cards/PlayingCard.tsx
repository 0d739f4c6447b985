import {
  forwardRef,
  useContext,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type RefAttributes,
  type RefObject,
} from 'react';
import { RANKS, standardCard, SUITS, type Card, type StandardCard } from '#core/cards/card';
import { badArgument } from '#core/result';
import { StyleContext, Styles, type StyleProps } from '../styles/Styles';
import { CardBack, CardFace } from './CardFace';
import { cardName } from './cardName';
import cardsCss from './cards.css?inline';
import type { Deck } from './deck';
import { COMPACT_BELOW } from './faceDrawing';
import playingCardCss from './playingCard.css?inline';
import { shareSheet } from './sharedSheet';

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

type CardRef = RefObject<HTMLSpanElement | null>;

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;
const neverChanges = (): (() => void) => () => {};

function visibleFace({ suit, rank, faceUp }: Card): StandardCard | undefined {
  if (faceUp === false || !suit || !rank) return undefined;
  if (!SUITS.includes(suit)) badArgument('card.suit', suit, `one of ${SUITS.join(', ')}`);
  if (!RANKS.includes(rank)) badArgument('card.rank', rank, `a string from ${RANKS.join(', ')}`);
  return standardCard(suit, rank, true);
}

/** Cards share one sheet. Says whether this one needs its own copy, as in a server's HTML. */
function useSharedSheet(ref: CardRef, css: string, unstyled: boolean | undefined): boolean {
  const fromServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const [refused, setRefused] = useState(false);
  useBeforePaint(() => {
    if (unstyled || !ref.current) return;
    const release = shareSheet(ref.current, css);
    setRefused(!release);
    return release;
  }, [ref, css, unstyled]);
  return fromServer || refused;
}

/** Follows the real width, which a host's CSS may decide. */
function useCompact(ref: CardRef, width: PlayingCardProps['width']): boolean {
  const [measured, setMeasured] = useState<boolean>();
  useBeforePaint(() => {
    const element = ref.current;
    if (!element || typeof ResizeObserver === 'undefined') return;
    const measure = (): void =>
      setMeasured(element.offsetWidth ? element.offsetWidth < COMPACT_BELOW : undefined);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return measured ?? (typeof width === 'number' && width < COMPACT_BELOW);
}

/**
 * One card, at any size, with its own styles. While it shows its back, the DOM holds nothing of its
 * face.
 * @example <PlayingCard card={{ id: '7H', suit: 'hearts', rank: '7' }} width={120} />
 */
export const PlayingCard: ForwardRefExoticComponent<
  PlayingCardProps & RefAttributes<HTMLSpanElement>
> = /* @__PURE__ */ forwardRef<HTMLSpanElement, PlayingCardProps>(function PlayingCard(
  { card, forceBack, deck, width, label, className, style, nonce, unstyled, ...rest },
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
      {face ? <CardFace card={face} compact={compact} deck={deck} /> : <CardBack deck={deck} />}
    </span>
  );
});
