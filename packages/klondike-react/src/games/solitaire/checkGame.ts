import { badArgument } from '#core/result';
import type { SolitaireGame } from '#core/solitaire/game';

/** A game's options share one list with the table's settings and props, so these names are taken. */
// prettier-ignore
const TAKEN: string[] = [
  'deal', 'daily', 'layout', 'assist', 'winnableOnly', 'defaultSettings', 'options', 'store',
  'persistence', 'storageKey', 'adoptFrom', 'saveDelayMs', 'theme', 'deck', 'back', 'hand', 'clock',
  'sound', 'oneTap', 'showVerdict', 'autoHome', 'hints', 'actions', 'paused', 'reducedMotion',
  'keymap', 'chrome', 'messages', 'slots', 'autoFocus', 'nonce', 'unstyled', 'mistakes', 'style',
  'largePrint',
];

/** Throws unless the table can play this game. */
export function checkGame<Options>(game: SolitaireGame<Options>): void {
  if (!game?.table) badArgument('game', game, 'made by defineSolitaire');
  const taken = Object.keys(game.optionValues).find((name) => TAKEN.includes(name));
  if (taken) badArgument(`An option of ${game.name}`, taken, "named unlike the table's own props");
}
