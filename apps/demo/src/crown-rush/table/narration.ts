import { Cards, type Card, type PlayerId } from 'klondike-core';
import { mustDiscard } from '../rules';
import { winnerOf, type Seat } from './seat';

// prettier-ignore
const RANK_NAMES: string[] = ['ace', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'jack', 'queen', 'king'];

const rankName = (card: Card | undefined): string => RANK_NAMES[(card?.value ?? 0) - 1] ?? 'card';

export const cardName = (card: Card | undefined): string => `${rankName(card)} of ${card?.suit}`;

function lastMove({ viewerId, view }: Seat): string {
  if (!view.last) return 'Collect three of a rank.';
  const { player, type, reshuffled } = view.last;
  const isMine = player === viewerId;
  if (type === 'discard') {
    const discarded = `${isMine ? 'You' : player} discarded the ${cardName(Cards.topOf(view.discards))}.`;
    return reshuffled ? `${discarded} The stock was reshuffled.` : discarded;
  }
  if (isMine) return `You ${type === 'draw' ? 'drew' : 'took'} the ${cardName(view.hand.at(-1))}.`;
  return `${player} ${type === 'draw' ? 'drew from the stock' : 'took the discard'}.`;
}

function nextMove({ viewerId, turn, view }: Seat, away: readonly PlayerId[]): string {
  if (turn === viewerId) return mustDiscard(view) ? 'Discard a card.' : 'Your turn: draw or take.';
  if (turn !== null && away.includes(turn)) return `${turn}’s tab is away.`;
  return turn === view.last?.player ? '' : `${turn} to play.`;
}

/** What has just happened and what comes next, for the eye and the screen reader alike. */
export function narrate(seat: Seat, away: readonly PlayerId[]): { news: string; next: string } {
  const winner = winnerOf(seat);
  if (!winner) return { news: seat.refusal?.reason ?? lastMove(seat), next: nextMove(seat, away) };
  const rank = rankName(winner.cards[0]);
  const who = winner.player === seat.viewerId ? 'You win' : `${winner.player} wins`;
  return { news: '', next: `${who} with three ${rank === 'six' ? 'sixes' : `${rank}s`}!` };
}
