import { meaningOf } from '#core/solitaire/meaning';
import { targetsIn } from './pileKinds';
import type { Sentence, Subject } from './subject';

/** How to move a card with a finger or a mouse. `oneTap` is the player's setting. */
export function tapHelp({ say, definition, kinds }: Subject, oneTap: boolean): Sentence[] {
  const tap = meaningOf(definition.tap)?.rule;
  const targets = targetsIn(kinds);
  const home = targets.find(({ role }) => role === 'foundation');
  const hasPairs = targets.some(({ pairing }) => pairing);
  const hasOneTarget = !hasPairs && targets.flatMap(({ ids }) => ids).length === 1;

  if (definition.tap && !tap) return [say.drag];
  if (oneTap || (tap === 'onlyMove' && hasOneTarget)) return [say.tapToPlay];
  if (tap === 'moveHome' && home && !hasPairs) return [say.tapToSend(home.term)];
  return [hasPairs ? say.dragToPair : say.dragOrTap, tap === 'onlyMove' && say.onlyMove];
}
