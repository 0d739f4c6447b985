import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useState,
  type Context,
  type ReactNode,
} from 'react';
import { standardCard, type Card } from '#core/cards/card';
import { ErrorBoundary } from '../shared/ErrorBoundary';
import { Court } from './courts/Court';
import { customParts, type CardBackName, type Deck } from './deck';
import { faceDrawing, isCourt, type Face, type FaceDrawing } from './faceDrawing';
import { fittedDrawing, type Fit } from './fittedDrawing';
import { letteringOf, LettersContext } from './letters';

interface DeckErrors {
  /** Is told when a host's deck throws, or an image of its own fails. The card then shows our art. */
  onError?(cause: unknown): void;
  /** When this changes, as with each deal, what has failed is tried again. */
  attempt?: unknown;
}

export const DeckErrorContext: Context<DeckErrors> = /* @__PURE__ */ createContext<DeckErrors>({});

/** With a `band`, the rank and suit are fitted to it, and `compact` and `draw` are not used. */
interface FaceProps extends Partial<Fit> {
  card: Face;
  /** A large rank and suit side by side, for small cards. */
  compact: boolean;
  deck?: Deck;
  /** Lays out our own art. */
  draw?(face: Face, compact: boolean, glyph: string): FaceDrawing;
  /** A game's own fields, for a host's deck. */
  fields?: Card;
}

function OwnFace({
  card,
  compact,
  band,
  stripWidth,
  stripHeight,
  hostLabel,
  draw = faceDrawing,
}: FaceProps & { hostLabel?: string }): ReactNode {
  const { glyph, label } = letteringOf(card.rank, useContext(LettersContext), hostLabel);
  const { rank, turnedRank, weight, pips, text, court } = useMemo(
    () =>
      band
        ? fittedDrawing(card, glyph, { band, stripWidth, stripHeight })
        : draw(card, compact, glyph),
    [card, compact, glyph, band, stripWidth, stripHeight, draw],
  );
  const lettering = label && (
    <text
      className="kl-lettering"
      x={text.x}
      y={text.y}
      fontSize={text.size}
      textLength={label.length > 1 ? text.width : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {label}
    </text>
  );
  return (
    <>
      <svg className="kl-art" viewBox="0 0 100 140">
        {/* Chromium's bounding box leaves the stroke out: add its width to measure the ink. */}
        {lettering || <path className="kl-stroke kl-rank" d={rank} strokeWidth={weight} />}
        {turnedRank &&
          (lettering ? (
            <g transform="rotate(180 50 70)">{lettering}</g>
          ) : (
            <path className="kl-stroke" d={turnedRank} strokeWidth={weight} />
          ))}
        <path className="kl-pips" d={pips} />
      </svg>
      {isCourt(card.rank) && court !== null && (
        <Court suit={card.suit} rank={card.rank} compact={compact || !!court} box={court} />
      )}
    </>
  );
}

/** An image in a server's HTML can fail before React listens, so make it fail again. */
function retryIfBroken(image: HTMLImageElement | null): void {
  if (image?.complete && !image.naturalWidth) image.setAttribute('src', image.src);
}

interface ArtProps {
  deck?: Deck<Card>;
  /** `null` for the back. */
  card: Card | null;
  /** Draws our own art, with the host's label for the rank if it has one. */
  own(label?: string): ReactNode;
}

/** Everything that reads a host's deck is in here, beneath the error boundary. */
function HostArt({ deck, card, own }: ArtProps): ReactNode {
  const [failure, setFailure] = useState<{ src: string; attempt: unknown }>();
  const { onError, attempt } = useContext(DeckErrorContext);
  const failed = failure?.attempt === attempt && failure?.src;
  useEffect(() => {
    if (!failed) return;
    onError?.(new Error(`The image ${failed} could not be loaded`));
    const retry = (): void => setFailure(undefined);
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [failed, onError]);
  const parts = customParts(deck);
  if (parts.render) return parts.render(card);
  const src = card ? parts.face?.(card) : parts.back;
  if (!src || src === failed) return own(card?.rank && parts.ranks?.[card.rank]);
  return (
    <img
      className="kl-art"
      src={src}
      alt=""
      draggable={false}
      ref={retryIfBroken}
      onError={() => setFailure({ src, attempt })}
    />
  );
}

/** A blank card with the host's art on it, or else ours. */
export function Paper({ className, ...art }: ArtProps & { className: string }): ReactNode {
  const { onError, attempt } = useContext(DeckErrorContext);
  const { deck, own } = art;
  const resetKey = useMemo(() => [deck, attempt], [deck, attempt]);
  const isHosts = !!deck && typeof deck === 'object';
  const markup = isHosts && 'render' in deck ? ' kl-host' : '';
  return (
    <span className={`kl-paper ${className}${markup}`} aria-hidden translate="no">
      {isHosts ? (
        <ErrorBoundary fallback={own()} onError={onError} resetKey={resetKey}>
          <HostArt {...art} />
        </ErrorBoundary>
      ) : (
        own()
      )}
    </span>
  );
}

/** Fills its positioned parent. Needs `cards.css`. */
export function CardFace({ card, deck, fields, ...look }: FaceProps): ReactNode {
  const { id, ...standard } = standardCard(card.suit, card.rank, true);
  return (
    <Paper
      className={`kl-${card.suit}${deck === 'four-colour' ? ' kl-four-colour' : ''}`}
      deck={deck}
      card={{ ...standard, ...fields, id, suit: card.suit, rank: card.rank }}
      own={(hostLabel) => <OwnFace {...look} {...{ card, hostLabel }} />}
    />
  );
}

/** Fills its positioned parent. Needs `cards.css`. */
export function CardBack({ deck, back }: { deck?: Deck; back?: CardBackName }): ReactNode {
  return (
    <Paper
      className={`kl-back-${back ?? 'rings'}`}
      deck={deck}
      card={null}
      own={() => <span className="kl-back-pattern" />}
    />
  );
}
