import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { UndoStack } from '#core/history/undoStack';
import type { PlayedGame } from '#core/review/types';
import { movesFromDeal } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { positionsOf } from '../analysis/review';
import type { Deck } from '../cards/deck';
import { DialogIcon } from '../chrome/dialogs/DialogIcon';
import { useModal } from '../chrome/dialogs/useModal';
import { formatPercent } from '../messages/formats';
import type { Phrase } from '../messages/phrases';
import { useCommands, useView } from '../store/hooks';
import { Styles } from '../styles/Styles';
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
import css from './review.css?inline';
import { ReviewBoard } from './ReviewBoard';
import { useReview } from './useReview';

/** The game from its deal, or from as far back as it has been kept. */
function playedGameOf(record: GameRecord): PlayedGame {
  const moves = movesFromDeal(record);
  if (moves) return { start: record.start, moves, seen: [] };
  const { steps, at } = record.history;
  const kept = steps.slice(0, at).map(({ move }) => move);
  return { start: UndoStack.position(record.history, 0), moves: kept, seen: [] };
}

interface ButtonProps {
  label: string;
  icon?: 'previous' | 'next' | 'close';
  primary?: boolean;
  describedBy?: string;
  /** Without it the button is disabled, and keeps the focus if it has it. */
  onPress: (() => void) | false | undefined;
}

const Button = ({ label, icon, primary, describedBy, onPress }: ButtonProps): ReactNode => (
  <button
    type="button"
    className={`kl-button${icon ? ' kl-icon-button' : ''}${primary ? ' kl-primary' : ''}`}
    aria-label={icon && label}
    aria-describedby={describedBy}
    aria-disabled={!onPress}
    onClick={onPress || undefined}
  >
    {icon ? <DialogIcon name={icon} /> : label}
  </button>
);

/** Covers the table with a finished game, to step through beside what the solvers make of it. */
export function Review({ record, deck }: { record: GameRecord; deck: Deck }): ReactNode {
  const commands = useCommands();
  const game = useView((view) => view.game);
  const words = useView((view) => view.words);
  const said = words.review;
  const [played] = useState(() => playedGameOf(record));
  const positions = useMemo(() => positionsOf(game, played), [game, played]);
  const { review, status, stop } = useReview(played);
  const [chosen, setChosen] = useState<number>();
  const dialog = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useModal(dialog);

  const last = played.moves.length;
  const skipped = record.moveCount - last;
  const findings = findingsOf(review);
  const mistakes = findings.filter(({ better }) => better);
  // Until the player steers, a finished review shows where the game turned. The end of a won game
  // is an empty table, so that one opens at its start.
  const opening = game.isWon(positions[last] ?? played.start) ? 0 : last;
  const at = chosen ?? (status === 'done' ? mistakes[0]?.move : undefined) ?? opening;
  const goTo = (position: number): void => setChosen(Math.max(0, Math.min(last, position)));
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

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(to);
  }

  return (
    <div
      ref={dialog}
      className="kl-review"
      role="dialog"
      aria-labelledby={titleId}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <Styles css={css} />
      <div className="kl-review-head">
        <b id={titleId}>{words.actions.review}</b>
        <span id={`${titleId}deal`}>{words.dealName(record.deal, !!record.date)}</span>
        <Button label={words.close} icon="close" onPress={commands.closeDialog} />
      </div>
      <div className="kl-review-summary">
        <span id={`${titleId}summary`} role="status">
          {status === 'done' ? summaryOf(words, review, skipped) : said[status]}
        </span>
        {status === 'working' && (
          <>
            <span id={`${titleId}progress`} className="kl-review-progress">
              {formatPercent(words, review.progress)}
            </span>
            <Button
              label={said.stop}
              describedBy={`${titleId}progress`}
              onPress={() => {
                stop();
                dialog.current?.focus({ preventScroll: true });
              }}
            />
          </>
        )}
      </div>
      {/* Inside an application, only a document lets a screen reader browse the piles. */}
      <div
        className="kl-review-board kl-reading"
        role="document"
        tabIndex={0}
        aria-label={place}
        aria-describedby={`${titleId}deal ${titleId}summary ${titleId}move`}
      >
        <ReviewBoard
          deck={deck}
          start={played.start}
          position={position}
          hint={advised?.better?.[0]}
        />
      </div>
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
      <div id={`${titleId}move`} className="kl-unseen" aria-live="polite" aria-atomic>
        {[
          ...here.map((finding) => `${nameOf(finding)}.`),
          ...sentences.map((phrase) => phrase(words, words.cardName)),
        ].join(' ')}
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
        <Button label={said.previous} icon="previous" onPress={at > 0 && (() => goTo(at - 1))} />
        <Button label={said.next} icon="next" onPress={at < last && (() => goTo(at + 1))} />
        <Button label={said.nextMistake} onPress={nextMistake && (() => goTo(nextMistake.move))} />
        <Button
          label={said.tryFromHere}
          primary
          onPress={canTry && (() => commands.tryFrom(skipped + at))}
        />
      </div>
    </div>
  );
}
