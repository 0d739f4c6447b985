import { positionAt } from '#core/history/history';
import type { Move, Position } from '#core/solitaire/types';
import type { Adviser } from '../analysis/types';
import { advicePhrase, assistPhrase } from '../messages/assistEnglish';
import { randomDeal } from './dealing';
import { createOracle } from './oracle';
import { clearPassing, goBack, revise } from './play';
import { isInPlay, notify, positionOf, type Session } from './session';

const HINT_MS = 1500;
const VERDICT_MS = 4000;
const DEAL_MS = 150;
const DEAL_TRIES = 12;

/** The part of the store that thinks. It loads on demand, and loads the solver later still. */
export interface Assistant {
  hint(): Promise<void>;
  verdict(): Promise<void>;
  rewind(): Promise<void>;
  /** A random deal that is proved winnable, if one is found soon enough. */
  findDeal(variant: number): Promise<number | undefined>;
  /** Drops any search of an older position, and says unasked what it should of this one. */
  watch(keepsVerdict: boolean): Promise<void>;
  dispose(): void;
}

export function createAssistant(session: Session, adviser: Adviser): Assistant {
  const oracle = createOracle(session.kit.game, adviser);
  /** The position of the search that the player asked for, which watching must not cancel. */
  let askedAbout: Position | undefined;

  /** Runs a search, and acts on its answer only if the table has not moved on meanwhile. */
  async function think<Answer>(
    search: (position: Position) => Promise<Answer | undefined>,
    conclude: (answer: Answer, position: Position) => void,
  ): Promise<void> {
    const position = positionOf(session);
    if (!session.mounted || !isInPlay(session)) return;
    const isCurrent = (): boolean => position === positionOf(session) && isInPlay(session);
    session.act(() => (session.verdict ??= 'thinking'));
    try {
      const answer = await search(position);
      if (answer !== undefined && isCurrent()) session.act(() => conclude(answer, position));
    } catch (cause) {
      if (session.verdict === 'thinking') session.act(() => (session.verdict = undefined));
      throw cause;
    }
  }

  const thinkAloud: typeof think = (search, conclude) =>
    session.act(() => {
      askedAbout = positionOf(session);
      session.notice = assistPhrase((words) => words.thinking);
      return think(search, conclude);
    });

  function tell(message: 'winnable' | 'unwinnable' | 'undecided' | 'stuck' | 'noGuess'): void {
    session.offersWayOut = message === 'unwinnable' || message === 'stuck';
    notify(
      session,
      assistPhrase((words) => words[message]),
    );
  }

  /** Drops an answer that would snatch dragged cards away, or a question that waits for its own. */
  function givesWay(): boolean {
    const isBusy = !!(session.drag ?? session.question);
    if (isBusy) session.notice = undefined;
    return isBusy;
  }

  function show(move: Move, position: Position, kind: 'hint' | 'guess'): void {
    clearPassing(session);
    session.hint = move;
    const draw = session.kit.game.draw?.(position);
    const isDraw = draw?.from === move.from && draw.to === move.to;
    if (!isDraw) session.controls = { cursor: { pile: move.from, count: move.count }, held: null };
    if (!session.record.helped) revise(session, { helped: true });
    session.advice = advicePhrase(position, move, isDraw, kind);
    notify(session, session.advice);
  }

  const judge = (position: Position, timeMs: number): ReturnType<typeof oracle.judge> =>
    session.verdict === 'unwinnable'
      ? Promise.resolve({ verdict: 'unwinnable' })
      : oracle.judge(position, timeMs);

  return {
    hint: () =>
      thinkAloud(
        (position) => judge(position, HINT_MS),
        ({ verdict, next }, position) => {
          session.verdict = verdict;
          if (givesWay()) return;
          if (verdict === 'unwinnable') return tell('unwinnable');
          const move = next ?? adviser.guess(position);
          if (move) show(move, position, next ? 'hint' : 'guess');
          else tell('noGuess');
        },
      ),

    verdict: () =>
      thinkAloud(
        (position) => judge(position, VERDICT_MS),
        ({ verdict }) => {
          session.verdict = verdict;
          tell(verdict === 'unknown' ? 'undecided' : verdict);
        },
      ),

    rewind() {
      const { history } = session.record;
      return thinkAloud(
        () => oracle.lastWinnable(history, HINT_MS),
        (at) => {
          if (givesWay()) return;
          if (typeof at === 'string') {
            const isFromTheDeal = history.at === session.record.moveCount;
            const message = at === 'unwinnable' && isFromTheDeal ? 'neverWinnable' : 'noRewind';
            return notify(
              session,
              assistPhrase((words) => words[message]),
            );
          }
          revise(session, { helped: true });
          goBack(session, at);
          session.verdict = 'winnable';
          askedAbout = positionAt(history, at);
          notify(
            session,
            assistPhrase((words) => words.rewound(history.at - at)),
          );
        },
      );
    },

    async findDeal(variant) {
      for (let tries = 0; tries < DEAL_TRIES; tries++) {
        const deal = randomDeal();
        const judgement = await oracle.judge(session.kit.game.deal(deal, variant), DEAL_MS);
        if (!judgement) return undefined;
        if (judgement.verdict === 'winnable') return deal;
      }
    },

    async watch(keepsVerdict) {
      const position = positionOf(session);
      if ((position === askedAbout && session.verdict) || session.phase === 'loading') return;
      askedAbout = undefined;
      oracle.cancel();
      if (!isInPlay(session)) return;
      if (adviser.isStuck(position)) {
        // Once is enough for a player who goes on turning the stock.
        if (session.verdict === 'unwinnable') return;
        session.act(() => {
          session.verdict = 'unwinnable';
          tell('stuck');
        });
      } else if (keepsVerdict) {
        await think(
          () => judge(position, VERDICT_MS),
          ({ verdict }) => {
            if (verdict === 'unwinnable' && session.verdict !== verdict) tell(verdict);
            session.verdict = verdict;
          },
        );
      }
    },

    dispose(): void {
      askedAbout = undefined;
      oracle.dispose();
    },
  };
}
