import { english } from './english';
import type { GameMessages, Messages, Vocabulary } from './types';

/** A key that a host sets to `undefined` must not erase the default. */
export function overlay<Base extends object, Over extends object>(base: Base, over?: Over): Base {
  const given = Object.entries(over ?? {}).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) };
}

export const vocabularyOf = (game: GameMessages, host: Messages = {}): Vocabulary => ({
  ...overlay({ ...english, ...game }, host),
  refusals: overlay({ ...english.refusals, ...game.refusals }, host.refusals),
  actions: overlay(english.actions, host.actions),
  verdicts: overlay(english.verdicts, host.verdicts),
  keyHelp: overlay(english.keyHelp, host.keyHelp),
});
