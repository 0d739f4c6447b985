import { badArgument } from '#core/result';
import type { SolitaireGame } from '#core/solitaire/game';
import { solitaireMessages } from '../../messages/byRule/solitaireMessages';
import { onDemand } from '../../shared/onDemand';
import type { GameModule } from '../../store/gameModule';
import wantedCss from '../../table/wanted.css?inline';

/** A game's options share one list with the table's settings and props, so these names are taken. */
// prettier-ignore
const TAKEN: string[] = [
  'deal', 'daily', 'layout', 'assist', 'winnableOnly', 'defaultSettings', 'options', 'store',
  'persistence', 'storageKey', 'adoptFrom', 'saveDelayMs', 'theme', 'deck', 'back', 'hand', 'clock',
  'sound', 'oneTap', 'showVerdict', 'autoHome', 'hints', 'actions', 'paused', 'reducedMotion',
  'keymap', 'chrome', 'messages', 'slots', 'autoFocus', 'nonce', 'unstyled', 'mistakes', 'style',
];

const loadGeneralSolver = /* @__PURE__ */ onDemand(() => import('../../analysis/generalSolver'));

/** What the table needs to play a game that a host has defined. Throws if it is no such game. */
export function moduleOf<Options>(game: SolitaireGame<Options>): GameModule<Options> {
  if (!game?.table) badArgument('game', game, 'made by defineSolitaire');
  const taken = Object.keys(game.optionValues).find((name) => TAKEN.includes(name));
  if (taken) badArgument(`An option of ${game.name}`, taken, "named unlike the table's own props");
  return {
    game,
    messages: solitaireMessages(game),
    css: game.table.wantedBy && wantedCss,
    trails: true,
    loadSolver: async () => {
      const { generalSolver } = await loadGeneralSolver();
      return { solver: generalSolver(game) };
    },
  };
}
