import { isMidGame, restart } from './dealing';
import { ask } from './loadAssistant';
import { isStale } from './pins';
import { canRedo, canUndo, clearPassing, finish, play, redo, undo } from './play';
import { newGame, openDaily } from './saving';
import {
  hasAssist,
  isInPlay,
  keyLabel,
  positionOf,
  say,
  type DialogId,
  type Session,
} from './session';
import { locksOf, setSettings, settingsOf } from './settings';
import type { Action, ActionId } from './types';

interface Definition {
  /** Whether this table has the action at all. */
  offered?(session: Session): boolean;
  enabled?(session: Session): boolean;
  run(session: Session): void;
}

const isLoaded = (session: Session): boolean => session.phase !== 'loading';
const loadFailed = (session: Session): boolean => session.saveState === 'load-failed';

const dialog = (id: DialogId): Definition => ({
  offered: (session) => session.host.hasDialogs,
  enabled: isLoaded,
  run(session): void {
    clearPassing(session);
    session.dialog = id;
  },
});

/** It needs no load, so that a daily deal that fails to load is no trap. */
const leavesDaily = (session: Session, id: ActionId): boolean =>
  id === 'newGame' && !!session.pin.isDaily;

/** Mid-game the player is asked first, and running the action again is a yes. */
const afterAsking = (id: 'newGame' | 'restart', start: (session: Session) => void): Definition => ({
  enabled: (session) => isLoaded(session) || leavesDaily(session, id),
  run(session): void {
    const losesNothing =
      !isMidGame(session) || session.phase === 'finishing' || leavesDaily(session, id);
    if (losesNothing || session.question === id) return start(session);
    clearPassing(session);
    session.question = id;
    say(session, (words) => words.abandonQuestion);
    say(session, (words) => words.abandonKeys(keyLabel(session, 'select') ?? words.actions[id]));
  },
});

const assisted = (request: 'hint' | 'verdict' | 'rewind', enabled = isInPlay): Definition => ({
  offered: hasAssist,
  enabled,
  run: (session) => ask(session, request),
});

/** In the order of the action list. */
const definitions = (): Record<ActionId, Definition> => ({
  retryLoad: { offered: loadFailed, run: (session) => session.saver.retryLoad() },
  playUnsaved: { offered: loadFailed, run: (session) => session.saver.playUnsaved() },
  draw: {
    offered: (session) => !!session.kit.game.draw,
    enabled: isInPlay,
    run(session): void {
      const move = session.kit.game.draw?.(positionOf(session));
      clearPassing(session);
      if (move) play(session, move);
    },
  },
  undo: { enabled: canUndo, run: undo },
  redo: { enabled: canRedo, run: redo },
  hint: assisted('hint'),
  auto: {
    offered: (session) => session.kit.offersAuto,
    enabled: (session) => isInPlay(session) && !!session.kit.game.nextHome(positionOf(session)),
    run(session): void {
      clearPassing(session);
      session.auto = true;
    },
  },
  verdict: assisted('verdict'),
  rewind: assisted('rewind', (session) => canUndo(session) && session.verdict === 'unwinnable'),
  finish: { enabled: (session) => session.phase === 'finishing', run: finish },
  newGame: afterAsking('newGame', newGame),
  restart: afterAsking('restart', restart),
  daily: {
    enabled: (session) => isLoaded(session) && (!session.pin.isDaily || isStale(session.pin)),
    run: openDaily,
  },
  chooseDeal: dialog('chooseDeal'),
  clock: {
    offered: (session) => !('clock' in locksOf(session)),
    enabled: isLoaded,
    run: (session) => setSettings(session, { clock: !settingsOf(session).clock }),
  },
  settings: dialog('settings'),
  statistics: dialog('statistics'),
  help: dialog('help'),
  actions: dialog('actions'),
});

const DEFINITIONS: Record<ActionId, Definition> = /* @__PURE__ */ definitions();

export const isActionId = (name: string): name is ActionId => Object.hasOwn(DEFINITIONS, name);

export const isOffered = (session: Session, id: ActionId): boolean =>
  DEFINITIONS[id].offered?.(session) ?? true;

const isEnabled = (session: Session, id: ActionId): boolean =>
  !session.host.paused && isOffered(session, id) && (DEFINITIONS[id].enabled?.(session) ?? true);

function labelOf(session: Session, id: ActionId): string {
  const { words } = session;
  if (id === 'clock' && !settingsOf(session).clock) return words.showClock;
  return leavesDaily(session, id) ? words.leaveDaily : words.actions[id];
}

export const actionsOf = (session: Session): Action[] =>
  Object.keys(DEFINITIONS)
    .filter(isActionId)
    .filter((id) => isOffered(session, id))
    .map((id) => ({
      id,
      label: labelOf(session, id),
      key: keyLabel(session, id),
      enabled: isEnabled(session, id),
    }));

export function runAction(session: Session, id: ActionId): void {
  if (!isEnabled(session, id)) return;
  session.notice = session.dialog = undefined;
  session.auto = session.offersWayOut = false;
  if (session.question !== id) session.question = undefined;
  DEFINITIONS[id].run(session);
}
