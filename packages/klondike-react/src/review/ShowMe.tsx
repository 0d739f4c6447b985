import { useMemo, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { isDraw } from '#core/controls/carry';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Move, Position } from '#core/solitaire/types';
import { positionsOf } from '../analysis/review';
import type { Deck } from '../cards/deck';
import { DialogIcon } from '../chrome/dialogs/DialogIcon';
import { formatNumber } from '../messages/formats';
import { stepPhrases } from '../messages/phrases';
import { isElement } from '../shared/pressGuard';
import { useCommands, useView, type Line } from '../store/hooks';
import { Styles } from '../styles/Styles';
import { ReviewBoard } from './ReviewBoard';
import { Button, Screen, Steps } from './Screen';
import css from './showMe.css?inline';
import { usePlayback } from './usePlayback';

/** The board is new to the eye, so the first move waits longest. */
const FIRST_MS = 1200;
const MOVE_MS = 850;
const DRAW_MS = 450;
const FINISH_MS = 160;

/** How long a position is shown before its move. Moves that teach nothing go by quickly. */
function delayOf(game: SolitaireGame, position: Position, move: Move): number {
  if (game.table.finishesItself(position)) return FINISH_MS;
  return isDraw(game, position, move) ? DRAW_MS : MOVE_MS;
}

/** Plays a winning line over the table. The game beneath changes only if the player plays on. */
export function ShowMe({ line, deck }: { line: Line; deck: Deck }): ReactNode {
  const commands = useCommands();
  const game = useView((view) => view.game);
  const words = useView((view) => view.words);
  const dealt = useView((view) => view.record.start);
  const said = words.solution;
  const dialog = useRef<HTMLDivElement>(null);
  const [positions, delaysMs] = useMemo(() => {
    const all = positionsOf(game, line);
    const delays = line.moves.map((move, at) =>
      at ? delayOf(game, all[at] ?? line.start, move) : FIRST_MS,
    );
    return [all, delays];
  }, [game, line]);
  const { isPlaying, speed, play, pause, changeSpeed, ...stepping } = usePlayback(delaysMs);
  const { at, last, goTo } = stepping;

  const place = at ? words.review.moveOf(at, last) : said.start;
  const phrases = stepPhrases(game, positions[at - 1] ?? line.start, line.moves[at - 1]);
  const sentences = (name: typeof words.cardName): string =>
    phrases
      .map((phrase) => phrase(words, name))
      .filter(Boolean)
      .join('. ');
  const factor = `${formatNumber(words, speed)}×`;

  /** The two buttons that steer the playing do their own work. */
  function interrupt({ target }: SyntheticEvent): void {
    if (!isElement(target) || !target.closest('[data-playback]')) pause();
  }

  return (
    <Screen
      {...{ dialog, place, ...stepping }}
      action="showMe"
      summary={at === last ? said.won : said.help}
      // Speech could not keep up, so it tells only the position at which the line stops.
      spoken={isPlaying ? '' : sentences(words.cardName)}
      board={
        <ReviewBoard
          deck={deck}
          start={dealt}
          position={positions[at] ?? line.start}
          hint={isPlaying ? undefined : line.moves[at]}
        />
      }
      onPointerDownCapture={interrupt}
      onKeyDownCapture={(event) => {
        if (/^(Enter| )$/.test(event.key)) interrupt(event);
        else if (event.key !== 'Tab' && event.key !== 'Shift') pause();
      }}
    >
      <Styles css={css} />
      <div className="kl-review-caption" aria-hidden>
        <div className="kl-review-place">
          <b>{place}</b>
        </div>
        {sentences(words.cardShort)}
      </div>
      <div className="kl-player">
        <input
          type="range"
          max={last}
          value={at}
          aria-label={said.slider}
          aria-valuetext={place}
          onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Steps {...stepping}>
          <button
            type="button"
            className="kl-button kl-icon-button kl-play"
            aria-label={isPlaying ? said.pause : said.play}
            data-playback
            data-autofocus
            onClick={isPlaying ? pause : play}
          >
            <DialogIcon name={isPlaying ? 'pause' : 'play'} />
          </button>
        </Steps>
        <button
          type="button"
          className="kl-button kl-speed"
          aria-label={said.speed(factor)}
          data-playback
          onClick={changeSpeed}
        >
          {factor}
        </button>
      </div>
      <div className="kl-review-buttons">
        <Button label={said.back} primary onPress={commands.closeDialog} />
        <Button label={said.playOn} onPress={at > 0 && (() => commands.playLine(at))} />
      </div>
    </Screen>
  );
}
