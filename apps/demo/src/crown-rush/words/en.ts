import type { MatchRefusal, PlayerId, StandardCard } from 'klondike-core';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

/** In each message, `who` is a player's name and `card` a card's, both in this language. */
export const en = {
  name: (player: PlayerId): string => player,
  card: ({ value, suit }: StandardCard): string => `${RANKS[value - 1]} of ${suit}`,
  triple: (value: number): string => `three ${value === 6 ? 'sixes' : `${RANKS[value - 1]}s`}`,

  rules: 'Pick up a card, then discard one. The first to hold three of a rank wins.',
  mode: 'How to play',
  modes: { bots: 'Bots', 'hot-seat': 'Hot-seat', tabs: 'Across tabs' },
  modeNotes: {
    bots: 'You against the computer. Each bot sees only its own hand.',
    'hot-seat': 'Everyone shares this device. Hands are hidden while you pass it.',
    tabs: 'One tab each, in this browser. This tab holds the match and can see all of it.',
  },
  size: 'Number of players',
  players: (count: number): string => `${count} players`,
  deal: 'Deal',
  openRoom: 'Open a room',

  againstBots: 'Against bots',
  handOf: (who: string): string => `${who}’s hand`,
  passTo: (who: string): string => `Pass the device to ${who}`,
  lookAway: 'Everyone else, look away.',
  showCards: (who: string): string => `Show ${who}’s cards`,
  playAgain: 'Play again',
  leave: 'Leave',
  leaveTitle: 'End this match?',
  leaveWarning: 'If you leave, it cannot be resumed.',
  hostLeaveWarning: 'This tab holds the match, so it ends for everyone.',
  stay: 'Keep playing',
  endMatch: 'End the match',

  yourMoves: 'Your moves',
  yourHand: (cards: string): string => `Your hand: ${cards}`,
  draw: 'Draw',
  take: 'Take',
  drawFrom: (count: number): string => `Draw, ${count} in the stock`,
  takeCard: (card: string): string => `Take the ${card}`,
  takeNothing: 'Take, no discards',
  discardCard: (card: string): string => `Discard the ${card}`,
  away: (who: string): string => `${who} (away)`,

  goal: 'Collect three of a rank.',
  youDid: {
    draw: (card: string): string => `You drew the ${card}.`,
    take: (card: string): string => `You took the ${card}.`,
    discard: (card: string): string => `You discarded the ${card}.`,
  },
  theyDid: {
    draw: (who: string): string => `${who} drew from the stock.`,
    take: (who: string): string => `${who} took the discard.`,
    discard: (who: string, card: string): string => `${who} discarded the ${card}.`,
  },
  reshuffled: 'The stock was reshuffled.',
  yourTurn: 'Your turn: draw or take.',
  discardNow: 'Discard a card.',
  toPlay: (who: string): string => `${who} to play.`,
  tabAway: (who: string): string => `${who}’s tab is away.`,
  youWin: (triple: string): string => `You win with ${triple}!`,
  theyWin: (who: string, triple: string): string => `${who} wins with ${triple}!`,
  refusal: ({ reason }: MatchRefusal): string => reason,

  joining: 'Joining the room…',
  youAre: (who: string): string => `You are ${who}`,
  waiting: (count: number): string =>
    `Waiting for ${count} more ${count === 1 ? 'player' : 'players'}.`,
  hostSeesAll:
    'Player 1’s tab holds the match and can see all of it. Every other tab is sent only its own view.',
  openTab: 'Open a new tab',
  asHost: (who: string): string => `${who}, the host`,
  asGuest: (who: string): string => `${who}, a guest`,
  newMatch: 'Set up a new match',
  full: 'This room is full',
  allPresent: 'Every seat is taken by another tab.',
  someAway: 'Every seat has its player, but not all are here. The host can let you take over.',
  askFor: (who: string): string => `Ask for ${who}’s seat`,
  asked: (who: string): string => `Waiting for the host to give you ${who}’s seat.`,
  refused: 'The host has said no.',
  seatRequest: (who: string): string =>
    `A new tab asks for ${who}’s seat, and would see that hand.`,
  allow: 'Allow',
  refuse: 'Refuse',
  problems: {
    'bad-code': {
      title: 'That is not a room link',
      detail:
        'The “room” in the address should be eight characters, 0–9 and a–f. It may have been cut short.',
    },
    unsupported: {
      title: 'Tabs cannot play together here',
      detail: 'That needs Web Locks, which browsers offer only over HTTPS and on localhost.',
    },
    missing: {
      title: 'No tab holds this room',
      detail: 'A room works only in the browser that opened it, while that tab stays open.',
    },
    silent: {
      title: 'The host’s tab is not answering',
      detail:
        'The browser may have put it to sleep. Switch to that tab and come back, and play goes on.',
    },
    closed: {
      title: 'The tab that held the match has closed',
      detail: 'If it is only reloading, play goes on by itself in a moment.',
    },
    ended: { title: 'The host has ended the match', detail: 'This room is now closed.' },
  },
};

export type Words = typeof en;
