import { useContext, type CSSProperties, type ReactNode } from 'react';
import { isClosedStock } from '#core/controls/carry';
import { overlap, type Rect } from '#core/layout/geometry';
import { isVacated, spotRect } from '#core/layout/hitTest';
import type { PileMark } from '#core/solitaire/plan';
import type { PileId } from '#core/solitaire/types';
import type { Deck } from '../cards/deck';
import { RankIcon, SuitIcon } from '../cards/glyphs';
import { letteringIn, LettersContext } from '../cards/letters';
import { pilePhrase } from '../messages/phrases';
import { Icon } from '../shared/Icon';
import { useFrame } from './motion/stage';

type SlotStyle = CSSProperties & { '--kl--depth'?: number };

/** A stock of this many cards is drawn at its thickest. */
const FULL_STOCK = 24;

const placed = ({ x, y, width, height }: Rect): CSSProperties => ({
  left: x,
  top: y,
  width,
  height,
});

function Mark({ mark, deck }: { mark: PileMark | undefined; deck: Deck }): ReactNode {
  const letters = useContext(LettersContext);
  const rank = mark?.rank && letteringIn(deck, mark.rank, letters);
  return (
    <>
      {typeof rank?.label === 'string' ? rank.label : rank && <RankIcon glyph={rank.glyph} />}
      {mark?.suit && <SuitIcon suit={mark.suit} />}
    </>
  );
}

/** Every pile's slot, named with what lies on it, and the card that it wants where a game says. */
export function Slots({ deck }: { deck: Deck }): ReactNode {
  const game = useFrame((view) => view.game);
  const position = useFrame((view) => view.board.position);
  const { piles } = useFrame((view) => view.layout);
  const words = useFrame((view) => view.words);
  const isLoaded = useFrame((view) => view.phase !== 'loading');
  return piles.map((place, order) => {
    const { pile, role, slot, cards, spread = 1 } = place;
    const wanted = isLoaded && game.table.wantedBy?.(position, pile);
    const isNamed = isLoaded && !isVacated(place);
    // Outlines that cross each other would be a tangle.
    const isBare =
      place.isBare || piles.slice(0, order).some((other) => overlap(other.slot, slot) > 0);
    const isStock = role === 'stock';
    const isDeep = isStock && isLoaded && spread === 1 && cards.length > 1;
    const style: SlotStyle = placed(slot);
    if (isDeep) style['--kl--depth'] = Math.min(1, cards.length / FULL_STOCK);
    const draw = isStock && cards.length === 0 && game.table.draw?.(position);
    // A `bdi`, which a host's rules for `div` and `span` miss. See reset.css.
    return (
      <bdi
        key={pile}
        className={`kl-slot${isBare ? ' kl-bare' : ''}${isStock ? ' kl-stock' : ''}${isDeep ? ' kl-deep' : ''}`}
        style={style}
        data-pile={pile}
        role="img"
        aria-hidden={!isNamed || undefined}
        aria-label={isNamed ? pilePhrase(game, position, place)(words, words.cardName) : undefined}
        translate="no"
      >
        {!isBare && (
          <span className="kl-mark">
            {draw ? (
              <Icon name={game.play(position, draw).ok ? 'turn-over' : 'close'} />
            ) : (
              <Mark mark={game.table.markOf(position, pile)} deck={deck} />
            )}
          </span>
        )}
        {wanted && (
          <span className={`kl-wanted kl-wanted-${wanted.suit}`}>
            <Mark mark={wanted} deck={deck} />
          </span>
        )}
      </bdi>
    );
  });
}

/**
 * A label on a stock with limited passes: how often the waste can still be turned over. Where it
 * never could be, the number of cards left is what matters. The slot's name says both.
 */
function StockBadge(): ReactNode {
  const { game, position, cards } = useFrame((view) => view.board);
  const stock = useFrame((view) => view.layout.piles.find(({ role }) => role === 'stock'));
  const redeals = game.table.redealsLeft(position);
  if (!stock || redeals === undefined || cards !== 'dealt') return null;
  const hasOnePass = redeals + (position.redeals ?? 0) === 0;
  if (hasOnePass && stock.cards.length === 0) return null;
  const { x, y, width, height } = stock.slot;
  return (
    <div
      className="kl-badge"
      style={{ left: x + width / 2, top: y + height }}
      translate="no"
      aria-hidden
    >
      {!hasOnePass && <Icon name="turn-over" />}
      {hasOnePass ? stock.cards.length : redeals}
    </div>
  );
}

/** What is drawn over the cards: the piles that would take the held ones, a hint, and the ring. */
export function Markers(): ReactNode {
  const layout = useFrame((view) => view.layout);
  const targets = useFrame((view) => view.targets);
  const ring = useFrame((view) => view.ring);
  const hinted = useFrame(({ board }) => {
    const { hint } = board;
    // A draw marks the stock, which is what the player must tap.
    if (hint && isClosedStock(board, hint.from)) return hint.from;
    // Both cards of a pair glow, and where they go is no choice.
    return !hint?.with && hint?.to;
  });
  const over = (pile: PileId): CSSProperties => placed(spotRect(layout, { pile, count: 1 }));
  return (
    <>
      {targets.map((pile) => (
        <div key={pile} className="kl-target" data-target={pile} style={over(pile)} />
      ))}
      {hinted && <div className="kl-hint-target" style={over(hinted)} />}
      <StockBadge />
      {ring && <div className="kl-ring" style={placed(ring)} />}
    </>
  );
}
