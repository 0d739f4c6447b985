import type { OptionValue, SolitaireGame } from '#core/solitaire/game';
import { CARD_BACKS } from '../cards/deck';
import type { Difficulty } from '../shared/settings';
import { choiceOf } from './parsers';
import type { Reader } from './reader';

type Choices = Readonly<Record<string, readonly OptionValue[]>>;

/** The choices of the settings that every game has, the default first. */
export const CHOICES = {
  theme: ['felt', 'midnight', 'wine', 'paper'],
  deck: ['classic', 'four-colour'],
  back: CARD_BACKS,
  largePrint: [false, true],
  hand: ['right', 'left'],
  clock: [true, false],
  sound: [false, true],
  oneTap: [false, true],
  winnableOnly: [false, true],
  showVerdict: [false, true],
} as const;

export const HINTS = ['perfect', 'fair'] as const;

export const DIFFICULTIES: readonly Difficulty[] = ['any', 'easy', 'medium', 'hard'];

/** The choices of each of one game's settings, its rules included. */
export const choicesOf = ({
  game,
  hasFairHints,
  nextSafe,
  grades,
}: {
  game: SolitaireGame;
  hasFairHints?: boolean;
  nextSafe?: unknown;
  grades?: unknown;
}): Choices => ({
  ...game.optionValues,
  ...(!!grades && { difficulty: DIFFICULTIES }),
  ...CHOICES,
  ...(!!nextSafe && { autoHome: [false, true] }),
  ...(game.table.nextSafe && { autoHome: [true, false] }),
  ...(hasFairHints && { hints: HINTS }),
});

/** Those fields of a host's object that each hold one of their choices. */
export const readChoices = (
  reader: Reader,
  name: string,
  given: unknown,
  choices: Choices,
): Record<string, OptionValue> =>
  reader.fields(name, given, Object.keys(choices), (field) => choiceOf(choices[field] ?? []));
