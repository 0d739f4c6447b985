import { Klondike, type Deck } from 'klondike-react';
import type { ReactElement } from 'react';
import { pictureUrl } from './pictureUrl';

// With files of your own: `/cards/${card.id}.png`, for AS.png, 10H.png and so on.
const deck: Deck = {
  face: (card) => pictureUrl(card.id),
  back: pictureUrl('back'),
};

export function ImageDeck(): ReactElement {
  return <Klondike deck={deck} theme="paper" persistence={null} />;
}
