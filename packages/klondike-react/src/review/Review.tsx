import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { UndoStack } from '#core/history/undoStack';
import type { PlayedGame } from '#core/review/types';
import { movesFromDeal } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { positionsOf } from '../analysis/review';
import type { Deck } from '../cards/deck';
import { formatPercent } from '../messages/formats';
import type { Phrase } from '../messages/phrases';
import { useCommands, useView } from '../store/hooks';
import {
  betterPhrase,
  findingName,
  findingsOf,
  movePhrase,
  standingAt,
  summaryOf,
  type Finding,
} from './findings';
import { Graph } from './Graph';
import { ReviewBoard } from './ReviewBoard';
import { Button, Screen, Steps } from './Screen';
import { useReview } from './useReview';

/** The game from its deal, or from as far back as it has been kept. */
function playedGameOf(record: GameRecord): PlayedGame {
  const moves = movesFromDeal(record);
  if (moves) return { start: record.start, moves, seen: [] };
  const { steps, at } = record.history;
  const kept = steps.slice(0, at).map(({ move }) => move);
  return { start: UndoStack.position(record.history, 0), moves: kept, seen: [] };
}

/** Covers the table with a finished game, to step through beside what the solvers make of it. */
export function Review({ record, deck }: { record: GameRecord; deck: Deck }): ReactNode {
  const commands = useCommands();
  const game = useView((view) => view.game);
  const words = useView((view) => view.words);
  const said = words.review;
  const [played] = useState(() => playedGameOf(record));
  const positions = useMemo(() => positionsOf(game, played), [game, played]);
  const { review, status, stop } = useReview(played);
  const [chosen, goTo] = useState<number>();
  const dialog = useRef<HTMLDivElement>(null);
  const progressId = useId();

  const last = played.moves.length;
  const skipped = record.moveCount - last;
  const findings = findingsOf(review);
  const mistakes = findings.filter(({ better }) => better);
  // Until the player steers, a finished review shows where the game turned. The end of a won game
  // is an empty table, so that one opens at its start.
  const opening = game.isWon(positions[last] ?? played.start) ? 0 : last;
  const at = chosen ?? (status === 'done' ? mistakes[0]?.move : undefined) ?? opening;
  const nextMistake = mistakes.find(({ move }) => move > at) ?? mistakes[0];

  const position = positions[at] ?? played.start;
  const move = played.moves[at];
  const here = findings.filter((finding) => finding.move === at);
  const advised = here.find(({ better }) => better);
  const canTry = !game.isWon(position) && !game.table.finishesItself(position);
  const place = move ? said.moveOf(skipped + at + 1, record.moveCount) : said.end;
  const standing = game.isWon(position) ? words.gameWon : standingAt(words, review, at);
  const nameOf = (finding: Finding): string => findingName(words, finding, !!review.fair);
  const sentences: Phrase[] = [
    ...(move ? [movePhrase(game, position, move)] : []).map(
      (phrase): Phrase =>
        (_, name) =>
          said.played(phrase(words, name)),
    ),
    ...(advised ? [betterPhrase(game, position, advised)] : []),
  ];

  return (
    <Screen
      {...{ dialog, place, at, last, goTo }}
      action="review"
      subtitle={words.dealName(record.deal, !!record.date)}
      summary={status === 'done' ? summaryOf(words, review, skipped) : said[status]}
      aside={
        status === 'working' && (
          <>
            <span id={progressId} className="kl-review-progress">
              {formatPercent(words, review.progress)}
            </span>
            <Button
              label={said.stop}
              describedBy={progressId}
              onPress={() => {
                stop();
                dialog.current?.focus({ preventScroll: true });
              }}
            />
          </>
        )
      }
      board={
        <ReviewBoard
          deck={deck}
          start={played.start}
          position={position}
          hint={advised?.better?.[0]}
        />
      }
      spoken={[
        ...here.map((finding) => `${nameOf(finding)}.`),
        ...sentences.map((phrase) => phrase(words, words.cardName)),
      ].join(' ')}
    >
      <Graph
        {...{ review, findings, last, at }}
        label={said.graph}
        valueText={[place, standing].filter(Boolean).join(', ')}
        onChange={goTo}
      />
      <div className="kl-review-caption" aria-hidden>
        <div className="kl-review-place">
          <b>{place}</b>
          <span>{standing}</span>
        </div>
        <div>
          {here.map((finding) => (
            <b key={finding.kind} className={`kl-tag kl-${finding.kind}`}>
              {nameOf(finding)}
            </b>
          ))}
          {sentences.map((phrase, order) => (
            <span key={order}>{phrase(words, words.cardShort)} </span>
          ))}
        </div>
      </div>
      <div className="kl-review-findings">
        {findings.map((finding) => (
          <button
            key={finding.kind + finding.move}
            type="button"
            className="kl-button"
            aria-current={finding.move === at}
            onClick={() => goTo(finding.move)}
          >
            <span className={`kl-dot kl-${finding.kind}`} />
            <span>{nameOf(finding)}</span>
            {said.moveNumber(skipped + finding.move + 1)}
          </button>
        ))}
      </div>
      <div className="kl-review-buttons">
        <Steps {...{ at, last, goTo }} />
        <Button label={said.nextMistake} onPress={nextMistake && (() => goTo(nextMistake.move))} />
        <Button
          label={said.tryFromHere}
          primary
          onPress={canTry && (() => commands.tryFrom(skipped + at))}
        />
      </div>
    </Screen>
  );
}
