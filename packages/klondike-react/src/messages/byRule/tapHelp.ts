import { meaningOf } from '#core/solitaire/meaning';
import type { Definition } from '#core/solitaire/pileSet';
import { targetsIn, type PileKind } from './pileKinds';
import type { Sentence, Subject } from './subject';

/** Whether a tap plays any card that can move, since there is only one pile for it to go to. */
export function tapAlwaysPlays(definition: Definition, kinds: PileKind[]): boolean {
  const targets = targetsIn(kinds);
  return (
    meaningOf(definition.tap)?.rule === 'onlyMove' &&
    targets.flatMap(({ ids }) => ids).length === 1 &&
    !targets[0]?.pairing
  );
}

/** How to move a card with a finger or a mouse. `oneTap` is the player's setting. */
export function tapHelp({ say, definition, kinds }: Subject, oneTap: boolean): Sentence[] {
  const tap = meaningOf(definition.tap)?.rule;
  const targets = targetsIn(kinds);
  const home = targets.find(({ role }) => role === 'foundation');
  const hasPairs = targets.some(({ pairing }) => pairing);

  if (definition.tap && !tap) return [say.drag];
  if (oneTap || tapAlwaysPlays(definition, kinds)) return [say.tapToPlay];
  if (tap === 'moveHome' && home && !hasPairs) return [say.tapToSend(home.term)];
  return [hasPairs ? say.dragToPair : say.dragOrTap, tap === 'onlyMove' && say.onlyMove];
}
