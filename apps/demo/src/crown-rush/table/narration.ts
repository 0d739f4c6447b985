import { Cards, type PlayerId } from 'klondike-core';
import { mustDiscard } from '../rules';
import type { Words } from '../words/en';
import { winnerOf, type Seat } from './seat';

interface Audience {
  words: Words;
  /** Players whose tab is gone. */
  away: readonly PlayerId[];
  /** Several people share the screen, so the winner is named and never called “you”. */
  isShared: boolean;
}

function lastMove({ viewerId, view }: Seat, words: Words): string {
  if (!view.last) return words.goal;
  const { player, type, reshuffled } = view.last;
  const card = Cards.topOf(type === 'discard' ? view.discards : view.hand);
  const name = card ? words.card(card) : '';
  const news =
    player === viewerId ? words.youDid[type](name) : words.theyDid[type](words.name(player), name);
  return reshuffled ? `${news} ${words.reshuffled}` : news;
}

function nextMove({ viewerId, turn, view }: Seat, { words, away }: Audience): string {
  if (turn === viewerId) return mustDiscard(view) ? words.discardNow : words.yourTurn;
  if (turn === null) return '';
  if (away.includes(turn)) return words.tabAway(words.name(turn));
  return turn === view.last?.player ? '' : words.toPlay(words.name(turn));
}

/** What has just happened and what comes next, for the eye and the screen reader alike. */
export function narrate(seat: Seat, audience: Audience): { news: string; next: string } {
  const { words, isShared } = audience;
  const winner = winnerOf(seat);
  if (!winner) {
    const news = seat.refusal ? words.refusal(seat.refusal) : lastMove(seat, words);
    return { news, next: nextMove(seat, audience) };
  }
  const triple = words.triple(winner.cards[0]?.value ?? 1);
  const isYou = winner.player === seat.viewerId && !isShared;
  return {
    news: '',
    next: isYou ? words.youWin(triple) : words.theyWin(words.name(winner.player), triple),
  };
}
