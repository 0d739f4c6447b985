import { Rules, defineSolitaire, type PlainSolitaire } from './api';

const room = 1.75;

/** La Belle Lucie: eighteen fans that build in suit, and two chances to shuffle them again. */
export const laBelleLucie: PlainSolitaire = defineSolitaire({
  name: 'laBelleLucie',
  title: 'La Belle Lucie',
  piles: {
    stock: { role: 'stock' },
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upInSuit },
    fan: {
      role: 'column',
      count: 18,
      field: 'tableau',
      lift: Rules.topCard,
      land: [Rules.downInSuit, Rules.staysEmpty],
    },
  },
  places: [
    {
      stock: { x: 0, y: 0 },
      foundation: { x: 2, y: 0 },
      fan: (index) => ({ x: index % 6, y: 1 + Math.floor(index / 6) * room, room }),
    },
    {
      stock: { x: 0, y: 0 },
      foundation: { x: 5, y: 0 },
      fan: (index) => ({ x: index % 9, y: 1 + Math.floor(index / 9) * room, room }),
    },
    {
      stock: { x: 0, y: 0 },
      fan: (index) => ({ x: 1.2 + (index % 9), y: Math.floor(index / 9) * 2, room: 2 }),
      foundation: (index) => ({ x: 10.4, y: index }),
    },
  ],
  deal({ piles, faceUp }) {
    for (const fans of [18, 17, 17]) faceUp(piles('fan').slice(0, fans));
  },
  draw: Rules.reshuffle('fan', { cards: 3, times: 2 }),
});
