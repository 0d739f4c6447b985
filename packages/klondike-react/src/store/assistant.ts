import { isDraw } from '#core/controls/carry';
import { UndoStack } from '#core/history/undoStack';
import { recordHint } from '#core/saves/record';
import type { Advice } from '#core/review/types';
import type { Move, Position } from '#core/solitaire/types';
import { createAnalyzer, type GameSolver, type Judgement } from '../analysis/analyzer';
import { advicePhrase, type Phrase } from '../messages/phrases';
import { labelOf, questionOf, wayOutOf } from './actions';
import { randomDeal } from './dealing';
import type { Verdict } from './events';
import { createFairAdviser } from './fairAdviser';
import { goBack, resetInteraction } from './play';
import { saveHelped, updateGame } from './saveGame';
import { settingsOf } from './settings';
import {
  emit,
  gameOf,
  isInPlay,
  isLoaded,
  isMounted,
  isPaused,
  keyLabel,
  positionOf,
  type TableStore,
} from './tableStore';

const HINT_MS = 1500;
const FAIR_HINT_MS = 700;
const VERDICT_MS = 4000;
const DEAL_MS = 150;
const DEAL_TRIES = 12;

const THINKING: Phrase = (words) => words.thinking;

/** Turns the solver's answers into hints, verdicts and rewinds. It loads on demand. */
export interface Assistant {
  hint(): Promise<void>;
  verdict(): Promise<void>;
  rewind(): Promise<void>;
  showMe(): Promise<void>;
  findDeal(options: unknown): Promise<number | undefined>;
  /** Drops any search of an older position, and says unasked what it should of this one. */
  watch(keepsVerdict: boolean): Promise<void>;
  dispose(): void;
}

export function createAssistant(store: TableStore, solver: GameSolver): Assistant {
  const { getState, batch, assistance, feedback } = store;
  const game = gameOf(getState());
  const analyzer = createAnalyzer(game, solver);
  const adviser = createFairAdviser(game, solver);
  const isFair = (): boolean => settingsOf(getState()).hints === 'fair';
  const currentVerdict = (): string | undefined => getState().assistance.verdict;
  /** The position of the search that the player asked for, which watching must not cancel. */
  let askedAbout: Position | undefined;

  /** Runs a search, and acts on its answer only if the table has not moved on meanwhile. */
  async function think<Answer>(
    search: (position: Position) => Promise<Answer | undefined>,
    conclude: (answer: Answer, position: Position) => void,
    seeksVerdict = true,
  ): Promise<void> {
    const position = positionOf(getState());
    const isCurrent = (): boolean => position === positionOf(getState()) && isInPlay(getState());
    if (!isMounted(getState()) || !isCurrent()) return;
    if (seeksVerdict && !currentVerdict()) batch(() => assistance.setVerdict('thinking'));
    try {
      const answer = await search(position);
      if (answer !== undefined && isCurrent()) batch(() => conclude(answer, position));
    } catch (cause) {
      if (currentVerdict() === 'thinking') batch(() => assistance.setVerdict(undefined));
      throw cause;
    }
  }

  const thinkAloud: typeof think = (...task) =>
    batch(() => {
      askedAbout = positionOf(getState());
      feedback.setNotice(THINKING);
      return think(...task);
    });

  function tellVerdict(verdict: Verdict, isStuck = false): void {
    const message = isStuck ? 'stuck' : verdict === 'unknown' ? 'undecided' : verdict;
    assistance.setVerdict(verdict);
    if (verdict === 'unwinnable' && !getState().overlay.current) {
      store.overlay.open({ kind: 'lost' });
    }
    feedback.notify((words) => words[message]);
    const wayOut = wayOutOf(getState());
    const key = getState().interaction.keysInUse && keyLabel(getState(), 'select');
    if (wayOut && key) feedback.say(() => `${key}: ${labelOf(getState(), wayOut)}`);
    emit(store, { type: 'verdict', verdict });
  }

  /** Any answer that the player asked for is help, whatever it says. */
  function noteAnswer(verdict?: Verdict): void {
    if (verdict) assistance.setVerdict(verdict);
    if (!getState().game.record.helped) updateGame(store, { helped: true });
  }

  /**
   * Notes an answer and tells whether to give it. One that would snatch dragged cards away, or
   * close a question, is dropped, as is one that `isBlocked`. Its verdict is then kept only if
   * verdicts are on show.
   */
  function accepts(verdict?: Verdict, isBlocked = false): boolean {
    const isBusy = isBlocked || !!(getState().interaction.drag ?? questionOf(getState()));
    if (isBusy) feedback.setNotice(undefined);
    if (!isBusy || (verdict && settingsOf(getState()).showVerdict)) noteAnswer(verdict);
    else if (currentVerdict() === 'thinking') assistance.setVerdict(undefined);
    return !isBusy;
  }

  /** `basis` is a fair hint's chance of winning, or else what kind of hint it is. */
  function showHint(move: Move, position: Position, basis: 'proved' | 'guess' | number): void {
    const draws = isDraw(game, position, move);
    const phrase = advicePhrase(position, move, draws, basis === 'proved' ? 'hint' : basis);
    resetInteraction(store);
    assistance.setHint({ move, phrase });
    if (!draws) {
      store.interaction.setControls({ cursor: { pile: move.from, count: move.count }, held: null });
    }
    updateGame(store, recordHint(getState().game.record));
    feedback.notify(phrase);
    emit(store, {
      type: 'hint',
      move,
      ...(typeof basis === 'number' ? { kind: 'fair', chance: basis } : { kind: basis }),
    });
  }

  /** Finds out whether a lost game was lost all along, so that a futile rewind is not offered. */
  async function checkOldest(): Promise<void> {
    const { checkpoint, at } = getState().game.record.history;
    if (!at || getState().assistance.lostFrom === checkpoint) return;
    const oldest = await analyzer.judge(checkpoint, HINT_MS);
    if (oldest?.verdict === 'unwinnable') batch(() => assistance.markLostFrom(checkpoint));
  }

  async function judge(position: Position, timeMs: number): Promise<Judgement | undefined> {
    if (currentVerdict() === 'unwinnable') return { verdict: 'unwinnable' };
    const judgement = await analyzer.judge(position, timeMs);
    const isCurrent = position === positionOf(getState());
    if (judgement?.verdict === 'unwinnable' && isCurrent) await checkOldest();
    return judgement;
  }

  const perfectHint = (): Promise<void> =>
    thinkAloud(
      (position) => judge(position, HINT_MS),
      ({ verdict, next }, position) => {
        if (!accepts(verdict)) return;
        if (verdict === 'unwinnable') return tellVerdict(verdict);
        const move = next ?? analyzer.guess(position);
        if (move) showHint(move, position, next ? 'proved' : 'guess');
        else feedback.notify((words) => words.noGuess);
      },
    );

  /** It neither reads the verdict nor sets it, since a verdict comes from the face-down cards. */
  const fairHint = (): Promise<void> =>
    thinkAloud(
      (position) => adviser.advise(position, getState().game.record.seen, FAIR_HINT_MS),
      ({ moves: [move], chance }: Advice, position) => {
        if (!accepts()) return;
        if (move) showHint(move, position, chance);
        else tellVerdict('unwinnable', true);
      },
      false,
    );

  function hasUnseenStock(position: Position): boolean {
    const { seen } = getState().game.record;
    return Object.entries(position.piles).some(
      ([pile, cards]) =>
        game.table.roleOf(pile) === 'stock' && cards.some(({ id }) => !seen.includes(id)),
    );
  }

  /** With fair hints, nothing is said of a stock that the player has not been through. */
  const isStuck = (position: Position): boolean =>
    !(isFair() && hasUnseenStock(position)) && analyzer.isStuck(position);

  /** What the player could see for themselves, and did not ask for, is not help. */
  function tellStuck(position: Position): void {
    if (hasUnseenStock(position) || settingsOf(getState()).showVerdict) saveHelped(store);
    tellVerdict('unwinnable', true);
  }

  return {
    hint: () => (isFair() ? fairHint() : perfectHint()),

    verdict: () =>
      thinkAloud(
        (position) => judge(position, VERDICT_MS),
        ({ verdict }) => {
          noteAnswer();
          tellVerdict(verdict);
        },
      ),

    rewind() {
      const { history, moveCount } = getState().game.record;
      return thinkAloud(
        // After a reload nothing is known, so the rewind begins by asking whether it is needed.
        async (position) => {
          const now = await judge(position, VERDICT_MS);
          if (now?.verdict !== 'unwinnable') return now && { verdict: now.verdict };
          const at = await analyzer.lastWinnable(history, HINT_MS);
          return at === undefined ? at : { verdict: now.verdict, at };
        },
        ({ verdict, at }: { verdict: Verdict; at?: number | Verdict }) => {
          if (!accepts(verdict)) return;
          if (at === undefined) return tellVerdict(verdict);
          if (typeof at === 'string') {
            const wasNeverWinnable = at === 'unwinnable' && history.at === moveCount;
            if (at === 'unwinnable') assistance.markLostFrom(history.checkpoint);
            return feedback.notify(
              (words) => words[wasNeverWinnable ? 'neverWinnable' : 'noRewind'],
            );
          }
          goBack(store, UndoStack.goTo(history, at), 'rewind');
          assistance.setVerdict('winnable');
          askedAbout = positionOf(getState());
          feedback.notify((words) => words.rewound(history.at - at));
        },
      );
    },

    showMe: () =>
      thinkAloud(
        (position) => judge(position, VERDICT_MS),
        ({ verdict, next }, start) => {
          // The table may have been paused, or another dialog opened, during the search.
          const isBlocked = isPaused(getState()) || getState().overlay.current?.kind === 'dialog';
          if (!accepts(verdict, isBlocked)) return;
          if (!next) return tellVerdict(verdict);
          resetInteraction(store);
          feedback.setNotice(undefined);
          updateGame(store, recordHint(getState().game.record));
          const line = { start, moves: analyzer.lineFrom(start) };
          store.overlay.open({ kind: 'dialog', id: 'showMe', line });
          emit(store, { type: 'hint', move: next, kind: 'solution' });
        },
      ),

    async findDeal(options) {
      for (let tries = 0; tries < DEAL_TRIES; tries++) {
        const deal = randomDeal();
        const judgement = await analyzer.judge(game.deal(deal, options), DEAL_MS);
        if (!judgement) return undefined;
        if (judgement.verdict === 'winnable') return deal;
      }
    },

    async watch(keepsVerdict) {
      const position = positionOf(getState());
      if ((position === askedAbout && currentVerdict()) || !isLoaded(getState())) return;
      if (position !== askedAbout) adviser.cancel();
      askedAbout = undefined;
      analyzer.cancel();
      if (!isInPlay(getState())) return;
      if (currentVerdict() === 'unwinnable') {
        // Telling once is enough for a player who goes on turning the stock.
        await checkOldest();
      } else if (isStuck(position)) {
        // Without the solver the game is still stuck, and the rewind will report the failure.
        await checkOldest().catch(() => undefined);
        const isUntold = position === positionOf(getState()) && currentVerdict() !== 'unwinnable';
        if (isUntold && isMounted(getState())) batch(() => tellStuck(position));
      } else if (keepsVerdict) {
        await think(
          () => judge(position, VERDICT_MS),
          ({ verdict }) => {
            saveHelped(store);
            if (verdict === 'unwinnable' && currentVerdict() !== verdict) tellVerdict(verdict);
            assistance.setVerdict(verdict);
          },
        );
      }
    },

    dispose(): void {
      askedAbout = undefined;
      analyzer.dispose();
      adviser.dispose();
      if (getState().feedback.notice === THINKING) batch(() => feedback.setNotice(undefined));
    },
  };
}
