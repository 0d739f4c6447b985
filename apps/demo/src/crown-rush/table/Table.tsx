import type { PlayerId } from 'klondike-core';
import { WinCascade } from 'klondike-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import { LeaveButton, type LeaveProps } from '../LeaveButton';
import { MainButton } from '../Panel';
import { useWords } from '../words/useWords';
import { CardLayer } from './CardLayer';
import { Controls } from './Controls';
import { CARD_RATIO, layOut, type Point } from './layout';
import { narrate } from './narration';
import { opponentsOf, winnerOf, type Seat } from './seat';
import './table.css';
import { useSize } from './useSize';
import { useTableKeys } from './useTableKeys';

interface TableProps {
  seat: Seat;
  /** Says in the bar what kind of match this is. */
  caption: string;
  /** Players whose tab is gone. */
  away?: readonly PlayerId[];
  /** Several people share this screen. */
  isShared?: boolean;
  leaving: LeaveProps;
  onRematch(): void;
}

const at = ({ x, y }: Point): CSSProperties => ({ left: x, top: y });

/** One seat's view of Crown Rush, the same in every mode. */
export function Table(props: TableProps): ReactNode {
  const { seat, caption, away = [], isShared = false, leaving, onRematch } = props;
  const words = useWords();
  const [felt, size] = useSize();
  useTableKeys(felt);
  const statusId = useId();
  const opponents = opponentsOf(seat);
  const layout = size && layOut(size, opponents.length);
  const winner = winnerOf(seat)?.player;
  const { news, next } = narrate(seat, { words, away, isShared });
  const cardSize: CSSProperties & Record<`--${string}`, string> = {
    '--cr-width': `${layout?.cardWidth ?? 0}px`,
    '--cr-height': `${(layout?.cardWidth ?? 0) * CARD_RATIO}px`,
  };

  return (
    <div className="cr-table" data-state={winner ? 'won' : 'playing'} data-step={seat.step}>
      <div className="cr-bar">
        <h2>{caption}</h2>
        <LeaveButton {...leaving} warning={winner ? undefined : leaving.warning} />
      </div>
      <div ref={felt} className="cr-felt" style={cardSize}>
        {winner === seat.viewerId && <WinCascade />}
        {layout && (
          <>
            {!winner &&
              opponents.map(({ player }, place) => (
                <div
                  key={player}
                  className="cr-nameplate"
                  style={at(layout.nameplate(place))}
                  data-active={player === seat.turn}
                >
                  {away.includes(player) ? words.away(words.name(player)) : words.name(player)}
                </div>
              ))}
            <CardLayer seat={seat} layout={layout} />
            <p
              id={statusId}
              role="status"
              className="cr-status"
              style={at(layout.status)}
              data-refused={seat.refusal !== null}
            >
              <span>{news}</span> <strong>{next}</strong>
            </p>
            {winner ? (
              <div className="cr-result" style={at(layout.result)}>
                <MainButton onClick={onRematch}>{words.playAgain}</MainButton>
              </div>
            ) : (
              <Controls seat={seat} layout={layout} statusId={statusId} />
            )}
          </>
        )}
      </div>
    </div>
  );
}
