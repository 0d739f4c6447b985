import { restingOn } from '#core/controls/types';
import { positionAt } from '#core/history/history';
import { newRecord } from '#core/saves/newRecord';
import type { GameRecord } from '#core/saves/types';
import { LAST_DEAL } from '#core/solitaire/numberedDeal';
import type { TableGame } from '#core/solitaire/tableGame';
import type { PileId, Position } from '#core/solitaire/types';
import type { Vocabulary } from '../messages/types';
import { loadAssistant } from './loadAssistant';
import { clearPassing, finish, phaseOf, revise } from './play';
import { say, type Session } from './session';
import { nextVariant, settingsOf } from './settings';

/** How long the solver has to arrive and find a deal. */
const SEARCH_MS = 2000;

export const randomDeal = (): number => 1 + Math.floor(Math.random() * LAST_DEAL);

export const firstPile = (game: TableGame, position: Position): PileId =>
  game.plans(game.variantOf(position))[0].places[0]?.pile ?? '';

export const isMidGame = ({ record, kit }: Session, game: GameRecord = record): boolean =>
  game.started && !kit.game.isWon(positionAt(game.history));

/** Puts a game on the table as it stands. */
export function takeUp(session: Session, record: GameRecord): void {
  const { game } = session.kit;
  if (record.id !== session.record.id) session.controls = restingOn(firstPile(game, record.start));
  clearPassing(session);
  session.dealTicket++;
  session.record = record;
  session.shownTimeMs = record.timeMs;
  session.verdict = undefined;
  session.auto = false;
  session.phase = phaseOf(session);
}

const gameName = ({ record, pin }: Session, words: Vocabulary): string =>
  words.dealName(record.deal, !!pin.isDaily);

/** Names a game that has been taken up, since all the cards have changed. */
export const sayGame = (session: Session): void =>
  say(session, (words) => gameName(session, words));

/** `asked` marks a deal that the player chose, which outranks whatever another tab has saved. */
export function dealOut(
  session: Session,
  start: Position,
  deal: number | null,
  asked: boolean,
): void {
  const { record: previous, saver } = session;
  if (isMidGame(session)) saver.count(previous, 'abandoned');
  const id = Date.now().toString(36) + randomDeal().toString(36);
  takeUp(session, newRecord(id, start, deal));
  if (asked) {
    session.record = { ...session.record, changedAt: previous.changedAt };
    session.notice = session.dialog = undefined;
    revise(session, {});
  } else {
    saver.saveGame(session.record);
  }
  if (asked || session.speaksLoads) say(session, (words) => words.dealt(gameName(session, words)));
  if (session.mounted) {
    session.phase = 'dealing';
    session.gathered = true;
  }
  session.events.push((listener) => listener.onDeal?.({ deal, options: start.options }));
}

export function dealNumbered(session: Session, deal: number, asked: boolean): void {
  dealOut(session, session.kit.game.deal(deal, nextVariant(session)), deal, asked);
}

export function dealRandom(session: Session, asked: boolean): void {
  if (!settingsOf(session).winnableOnly) return dealNumbered(session, randomDeal(), asked);
  // Without a table there is no worker, and without a network perhaps no solver.
  const verified = session.kit.game.verifiedDeal(randomDeal());
  if (!session.mounted) return dealNumbered(session, verified, asked);
  const ticket = ++session.dealTicket;
  clearPassing(session);
  session.phase = 'loading';
  session.gathered = true;
  const isAwaited = (): boolean => ticket === session.dealTicket;
  const settle = (found = verified): void => {
    clearTimeout(patience);
    if (isAwaited()) session.act(() => dealNumbered(session, found, asked));
  };
  const patience = setTimeout(settle, SEARCH_MS);
  loadAssistant(session)
    .then((assistant) =>
      session.mounted && isAwaited() ? assistant.findDeal(nextVariant(session)) : undefined,
    )
    .then(settle, () => settle());
}

/** Skips to the end of the deal, since any input is judged against the dealt position. */
export function endDeal(session: Session): void {
  if (session.phase !== 'dealing') return;
  session.gathered = false;
  session.phase = phaseOf(session);
}

export function restart(session: Session): void {
  finish(session);
  if (session.phase !== 'loading')
    dealOut(session, session.record.start, session.record.deal, true);
}
