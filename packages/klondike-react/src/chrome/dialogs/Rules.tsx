import type { ReactNode } from 'react';
import { parseCard } from '#core/cards/card';
import { Icon } from '../../shared/Icon';
import { DialogIcon } from './DialogIcon';

/** Draws a card by its id, or a back for `undefined`, filling its parent. */
type DrawCard = (card: ReturnType<typeof parseCard>) => ReactNode;

function pictureItem(item: string, drawCard: DrawCard): ReactNode {
  if (item === '>' || item === '<') return <DialogIcon name={item === '>' ? 'to' : 'from'} />;
  if (item === '_') return <span className="kl-mini kl-empty" />;
  if (item === '↻') {
    return (
      <span className="kl-mini kl-empty">
        <Icon name="turn-over" />
      </span>
    );
  }
  return item.split('/').map((id, index) => {
    const card = parseCard(id);
    return (
      <span key={index} className={card || id === '#' ? 'kl-mini' : undefined}>
        {card || id === '#' ? drawCard(card) : id}
      </span>
    );
  });
}

/** A game's `rules`, each paragraph beside the picture that its square brackets describe. */
export function Rules({ rules, drawCard }: { rules: string; drawCard: DrawCard }): ReactNode {
  return rules.split('\n').map((line, index) => {
    const [, picture, text] = /^\s*(?:\[([^\]]*)\])?\s*(.*)/.exec(line) ?? [];
    return (
      text && (
        <div key={index} className="kl-rule">
          {/* The sentence says all that the picture shows. */}
          {picture && (
            <div className="kl-picture" aria-hidden translate="no">
              {picture.split(' ').map((item, place) => (
                <span key={place}>{pictureItem(item, drawCard)}</span>
              ))}
            </div>
          )}
          <p>{text}</p>
        </div>
      )
    );
  });
}
