import { badArgument } from '#core/result';
import type { SavedSettings } from '#core/saves/types';
import type { Session } from './session';
import type { Settings } from './types';

type Choice = SavedSettings[string];

/** Each setting's choices, its default first. */
const CHOICES: { [Name in keyof Settings]: [Settings[Name], ...Settings[Name][]] } = {
  theme: ['felt', 'midnight', 'wine', 'paper'],
  deck: ['classic', 'four-colour'],
  hand: ['right', 'left'],
  clock: [true, false],
  oneTap: [false, true],
  winnableOnly: [false, true],
  showVerdict: [false, true],
};

export const choicesOf = ({ kit: { game } }: Session): Record<string, readonly Choice[]> => ({
  [game.option]: game.variants,
  ...CHOICES,
});

/** Throws for a setting or a choice that does not exist, and leaves out the undefined. */
function checkSettings(session: Session, given: object = {}): SavedSettings {
  const choices = choicesOf(session);
  const checked: Record<string, Choice> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    const allowed = choices[name] ?? badArgument('A setting', name, oneOf(Object.keys(choices)));
    checked[name] =
      allowed.find((choice) => `${choice}` === `${value}`) ??
      badArgument(name, value, oneOf(allowed));
  }
  return checked;
}

const oneOf = (choices: readonly Choice[]): string => `one of ${choices.join(', ')}`;

/** The settings that the host's props decide. */
export function locksOf(session: Session): SavedSettings {
  const { variant, winnableOnly } = session.options;
  const { option } = session.kit.game;
  return checkSettings(session, { ...session.host.locks, winnableOnly, [option]: variant });
}

/** A lock comes first, then the player's choice, then the host's default, then ours. */
function chooser(session: Session): <T>(name: string, choices: readonly T[]) => T | undefined {
  const defaults = checkSettings(session, session.options.defaultSettings);
  const layers = [locksOf(session), session.chosen, defaults];
  return (name, choices) =>
    layers.flatMap((layer) => choices.filter((choice) => choice === layer[name]))[0];
}

export function settingsOf(session: Session): Settings {
  const choose = chooser(session);
  const read = <Name extends keyof Settings>(name: Name): Settings[Name] =>
    choose<Settings[Name]>(name, CHOICES[name]) ?? CHOICES[name][0];
  return {
    theme: read('theme'),
    deck: read('deck'),
    hand: read('hand'),
    clock: read('clock'),
    oneTap: read('oneTap'),
    winnableOnly: read('winnableOnly'),
    showVerdict: read('showVerdict'),
  };
}

/** The draw, or the number of free cells, of the next deal. */
export function nextVariant(session: Session): number {
  const { game } = session.kit;
  return game.readVariant(chooser(session)(game.option, game.variants));
}

export function setSettings(session: Session, given: object): void {
  const patch = checkSettings(session, given);
  session.chosen = { ...session.chosen, ...patch };
  session.saver.saveSettings(patch);
}
