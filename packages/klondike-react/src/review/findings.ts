// Turns what the solvers found into what the player is told.
import { isDraw } from '#core/controls/carry';
import type { Mark, Review } from '#core/review/types';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Move, Position } from '#core/solitaire/types';
import { positionsOf } from '../analysis/review';
import { formatPercent } from '../messages/formats';
import { suggestionPhrase, type Phrase } from '../messages/phrases';
import type { Vocabulary } from '../messages/types';

/** Something to say of one move. It is shown at the position in which the move was made. */
export interface Finding {
  move: number;
  kind: Mark['severity'] | 'badLuck' | 'hindsight';
  /** How much of the chance of winning went, from 0 to 1. */
  drop?: number;
  better?: readonly Move[];
}

/** In the order of the game. A move that lost the game can also have a finding of another kind. */
export function findingsOf({ fair, hindsight }: Review): Finding[] {
  const findings: Finding[] = [
    ...(fair?.marks ?? []).map(({ severity, ...mark }) => ({ ...mark, kind: severity })),
    ...(fair?.badLuck ?? []).map((luck) => ({ ...luck, kind: 'badLuck' as const })),
  ];
  if (hindsight?.outcome === 'thrown-away') {
    findings.push({ move: hindsight.move, kind: 'hindsight', better: hindsight.better });
  }
  return findings.sort((a, b) => a.move - b.move);
}

export const movePhrase = (game: SolitaireGame, position: Position, move: Move): Phrase =>
  suggestionPhrase(position, move, isDraw(game, position, move));

/**
 * Words the better play. Draws in a row are named once, and a whole winning line is cut after its
 * first move of a card.
 */
export function betterPhrase(game: SolitaireGame, start: Position, finding: Finding): Phrase {
  const { better: moves = [], kind } = finding;
  const positions = positionsOf(game, { start, moves });
  const phrases: Phrase[] = [];
  let wasDraw = false;
  for (const [index, move] of moves.entries()) {
    const position = positions[index] ?? start;
    const draws = isDraw(game, position, move);
    if (!(draws && wasDraw)) phrases.push(movePhrase(game, position, move));
    if (!draws && kind === 'hindsight') break;
    wasDraw = draws;
  }
  return (words, name) => {
    const play = words.review.sequence(phrases.map((phrase) => phrase(words, name)));
    return kind === 'hindsight' ? words.review.keeps(play) : words.review.better(play);
  };
}

/** A finding's name, with what it took from the chance of winning: `Blunder −28%`. */
export function findingName(words: Vocabulary, { kind, drop }: Finding, isFair: boolean): string {
  const name = words.review[kind === 'hindsight' && !isFair ? 'losingMove' : kind];
  return drop ? `${name} −${formatPercent(words, drop)}` : name;
}

/** The chance of winning at a position, or the verdict where a game has no such chance. */
export function standingAt(words: Vocabulary, { fair, verdicts }: Review, at: number): string {
  const chance = fair?.chances[at];
  if (fair) return chance === undefined ? '' : words.review.chance(formatPercent(words, chance));
  const verdict = verdicts[at];
  return verdict ? `${words.verdictLabel}: ${words.verdicts[verdict]}` : '';
}

/** What a finished review comes to. `skipped` counts the moves before its first position. */
export function summaryOf(words: Vocabulary, review: Review, skipped: number): string {
  const { fair, hindsight, verdicts } = review;
  const said = words.review;
  const isLost = verdicts.at(-1) === 'unwinnable';
  const wasHopeless = hindsight?.outcome === 'never-winnable' && !skipped;
  const marks = fair?.marks.length;
  const sentences: string[] = [];
  if (marks) sentences.push(said.mistakes(marks));
  else if (isLost && (fair || wasHopeless)) sentences.push(said.blameless);
  else if (fair || hindsight?.outcome === 'won') sentences.push(said.flawless);

  if (wasHopeless) sentences.push(said.neverWinnable);
  else if (hindsight?.outcome === 'thrown-away') {
    sentences.push((fair ? said.lostInHindsight : said.lostAt)(skipped + hindsight.move + 1));
  } else if (hindsight?.outcome === 'still-winnable') sentences.push(said.stillWinnable);
  else if (hindsight?.outcome !== 'won') sentences.push(said.undecided);
  return sentences.join(' ');
}
