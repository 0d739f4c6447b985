import { pileOf } from '#core/solitaire/piles';
import type { Move, Position } from '#core/solitaire/types';
import { andMore, counted } from './english';
import { leadName, pileName, type Phrase } from './phrases';
import type { AssistMessages } from './types';

const assistEnglish: AssistMessages = {
  thinking: 'Thinking…',
  hint: (move) => `Hint: ${move}`,
  guess: (move) => `Only a guess: ${move}`,
  advice: (card, more, from, to) => `${andMore(card, more)} from ${from} to ${to}`,
  adviceToDraw: 'draw from the stock',
  adviceToTurnOver: 'turn the waste over',
  winnable: 'Yes, this game can still be won',
  unwinnable: "This game can't be won from here",
  undecided: 'Not sure: the search ran out of time',
  noGuess: 'No useful move was found in time',
  stuck: 'No useful moves are left',
  rewound: (moves) => `Back ${counted(moves, 'move')}, to where it can be won`,
  neverWinnable: "This deal couldn't be won from the start",
  noRewind: 'No earlier position was proved winnable',
};

export const assistPhrase =
  (pick: (words: AssistMessages) => string): Phrase =>
  (words) =>
    pick({ ...assistEnglish, ...words });

export const advicePhrase =
  (position: Position, move: Move, isDraw: boolean, kind: 'hint' | 'guess'): Phrase =>
  (given, name) => {
    const words = { ...assistEnglish, ...given };
    const { from, to, count } = move;
    if (isDraw) {
      const turnsOver = pileOf(position, from).at(-1)?.faceUp;
      return words[kind](turnsOver ? words.adviceToTurnOver : words.adviceToDraw);
    }
    const card = leadName(position, { pile: from, count }, name);
    return words[kind](words.advice(card, count - 1, pileName(words, from), pileName(words, to)));
  };
