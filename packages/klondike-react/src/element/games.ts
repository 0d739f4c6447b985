import { badArgument } from '#core/result';
import type { SolitaireGame } from '#core/solitaire/game';
import { isRecord, oneOf, plainText } from '#core/solitaire/options';
import { checkGame } from '../games/solitaire/checkGame';
import { onDemand, type Loader } from '../shared/onDemand';
import type { GameModule } from '../store/gameModule';
import type { Reader } from '../values/reader';
import type { GameName } from './types';

/** A game that is a definition alone, with no component of its own. */
const catalogued = (load: () => Promise<SolitaireGame>): Loader<GameModule> =>
  onDemand(async () => {
    const [game, { moduleOf }] = await Promise.all([load(), import('../games/solitaire/moduleOf')]);
    return moduleOf(game);
  });

const GAMES: Record<GameName, Loader<GameModule>> = {
  klondike: onDemand(async () => (await import('../games/klondike/Klondike')).klondikeModule),
  freeCell: onDemand(async () => (await import('../games/freeCell/FreeCell')).freeCellModule),
  spider: onDemand(async () => (await import('../games/spider/Spider')).spiderModule),
  pyramid: onDemand(async () => (await import('../games/pyramid/Pyramid')).pyramidModule),
  triPeaks: onDemand(async () => (await import('../games/triPeaks/TriPeaks')).triPeaksModule),
  convergence: onDemand(
    async () => (await import('../games/convergence/Convergence')).convergenceModule,
  ),
  acesUp: catalogued(async () => (await import('#core/games/catalogue/acesUp')).acesUp),
  bakersGame: catalogued(async () => (await import('#core/games/catalogue/bakersGame')).bakersGame),
  beleagueredCastle: catalogued(
    async () => (await import('#core/games/catalogue/beleagueredCastle')).beleagueredCastle,
  ),
  blackHole: catalogued(async () => (await import('#core/games/catalogue/blackHole')).blackHole),
  canfield: catalogued(async () => (await import('#core/games/catalogue/canfield')).canfield),
  fortyThieves: catalogued(
    async () => (await import('#core/games/catalogue/fortyThieves')).fortyThieves,
  ),
  golf: catalogued(async () => (await import('#core/games/catalogue/golf')).golf),
  laBelleLucie: catalogued(
    async () => (await import('#core/games/catalogue/laBelleLucie')).laBelleLucie,
  ),
  scorpion: catalogued(async () => (await import('#core/games/catalogue/scorpion')).scorpion),
  seahavenTowers: catalogued(
    async () => (await import('#core/games/catalogue/seahavenTowers')).seahavenTowers,
  ),
  yukon: catalogued(async () => (await import('#core/games/catalogue/yukon')).yukon),
};

/** People also write `free-cell`, `Free Cell` and `Baker's Game`. */
function named(value: unknown): Loader<GameModule> {
  const wanted = plainText(value)?.replace(/[\s_'’-]/g, '');
  const [, load] = Object.entries(GAMES).find(([name]) => plainText(name) === wanted) ?? [];
  return load ?? badArgument('game', value, oneOf(Object.keys(GAMES)));
}

/**
 * Fetches the rules of one of our games, for `withHouseRules`. It takes the same names as the
 * `game` attribute, and rejects any other.
 * @example const golf = await loadGame('golf');
 */
export async function loadGame(name: GameName): Promise<SolitaireGame> {
  return (await named(name)()).game;
}

const definedGames: WeakMap<SolitaireGame, Loader<GameModule>> = new WeakMap();

function defined(game: SolitaireGame): Loader<GameModule> {
  checkGame(game);
  const load = definedGames.get(game) ?? catalogued(async () => game);
  definedGames.set(game, load);
  return load;
}

/** `checkGame` checks the rest. */
const isDefinition = (value: unknown): value is SolitaireGame => isRecord(value);

/** The loader of the game that `game` names or defines, or else of Klondike. */
export const gameOf = (reader: Reader, game: unknown): Loader<GameModule> =>
  reader.value('game', game, () => (isDefinition(game) ? defined(game) : named(game))) ??
  GAMES.klondike;
