import type { CSSProperties, ReactNode } from 'react';
import type { StandardCard } from '#core/cards/card';
import type { Rect } from '#core/layout/geometry';
import type { Place } from '#core/solitaire/tableGame';
import { RankIcon, SuitIcon } from '../cards/glyphs';
import { Icon } from '../chrome/Icon';
import { pilePhrase } from '../messages/phrases';
import { useTable, useView } from './context';

export const placed = ({ x, y, width, height }: Rect): CSSProperties => ({
  left: x,
  top: y,
  width,
  height,
});

function Mark({ mark }: { mark: Place['mark'] | StandardCard }): ReactNode {
  if (mark === 'turn-over') return <Icon name="turn-over" />;
  return (
    <>
      {mark?.rank && <RankIcon rank={mark.rank} />}
      {mark?.suit && <SuitIcon suit={mark.suit} />}
    </>
  );
}

/** Every pile's slot, named with what lies on it, and the card that it wants where a game says. */
export function Piles(): ReactNode {
  const { game } = useTable().session.kit;
  const layout = useView((view) => view.layout);
  const position = useView((view) => view.position);
  const words = useView((view) => view.words);
  const isDealt = useView((view) => view.phase !== 'loading');
  return layout.piles.map((place) => {
    const wanted = isDealt && game.wantedBy?.(position, place.pile);
    return (
      <div
        key={place.pile}
        className="kl-slot"
        style={placed(place.slot)}
        data-pile={place.pile}
        role="img"
        aria-hidden={!isDealt || undefined}
        aria-label={isDealt ? pilePhrase(game, position, place)(words, words.cardName) : undefined}
      >
        <span className="kl-mark">
          <Mark mark={place.mark} />
        </span>
        {wanted && (
          <span className={`kl-wanted kl-wanted-${wanted.suit}`}>
            <Mark mark={wanted} />
          </span>
        )}
      </div>
    );
  });
}
