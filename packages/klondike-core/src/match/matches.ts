import { playMove, replayMatch, startMatch } from './match';
import { receiveMessage } from './message';
import { seatView } from './seat';

/** Runs matches of a `TurnGame`. Every function takes the game first, and changes no input. */
export const Matches = {
  start: startMatch,
  play: playMove,
  receive: receiveMessage,
  view: seatView,
  replay: replayMatch,
};
