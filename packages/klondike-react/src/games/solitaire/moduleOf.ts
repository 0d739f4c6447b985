import type { SolitaireGame } from '#core/solitaire/game';
import { solitaireMessages } from '../../messages/byRule/solitaireMessages';
import { onDemand } from '../../shared/onDemand';
import type { GameModule } from '../../store/gameModule';
import wantedCss from '../../table/wanted.css?inline';
import { checkGame } from './checkGame';

const loadGeneralSolver = /* @__PURE__ */ onDemand(() => import('../../analysis/generalSolver'));

/** What the table needs to play a game that a host has defined. Throws if it is no such game. */
export function moduleOf<Options>(game: SolitaireGame<Options>): GameModule<Options> {
  checkGame(game);
  return {
    game,
    messages: solitaireMessages(game),
    css: game.table.wantedBy && wantedCss,
    offersAuto: !!game.table.nextSafe,
    trails: true,
    loadSolver: async () => {
      const { generalSolver } = await loadGeneralSolver();
      return { solver: generalSolver(game) };
    },
  };
}
