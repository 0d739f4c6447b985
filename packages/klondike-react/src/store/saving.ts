import type { GameRecord } from '#core/saves/types';
import type { SaverListener } from '../persistence/types';
import { dealNumbered, dealOut, dealRandom, isMidGame, newRecord, takeUp } from './dealing';
import { UNPINNED, checkDeal, pinName, pinOf } from './pins';
import { notify, report, type Pin, type Session } from './session';
import { nextVariant } from './settings';

/** Saves the time that has passed since the last move. */
export function saveTime(session: Session): void {
  if (isMidGame(session)) session.saver.saveGame(session.record);
}

/** Opens the saved game that the storage key and the pin call for, unless it is open already. */
export function openSlot(session: Session): void {
  const { persistence: adapter, storageKey, saveDelayMs = 0 } = session.options;
  if (!session.mounted && adapter !== null) return;
  const target = {
    adapter,
    storageKey: storageKey ?? 'default',
    slot: session.pin.slot,
    saveDelayMs,
  };
  const opened = JSON.stringify([target.storageKey, target.slot]);
  if (opened !== session.opened) {
    saveTime(session);
    // The game that is left behind is still in its slot, so it is neither saved again nor lost.
    takeUp(session, newRecord('', session.record.start, null));
    if (session.opened && JSON.parse(session.opened)[0] !== target.storageKey) {
      session.tallies = {};
      session.onLoaded = undefined;
    }
    session.opened = opened;
    session.phase = 'loading';
  }
  session.saver.open(target);
}

export function switchTo(session: Session, pin: Pin, onLoaded?: Session['onLoaded']): void {
  session.pin = pin;
  session.onLoaded = onLoaded;
  openSlot(session);
}

/** Follows a change of `deal` or `layout`, or of where the saves go. */
export function followOptions(session: Session): void {
  const { options, askedPin, kit } = session;
  session.askedPin = pinName(options);
  if (session.askedPin === askedPin) return openSlot(session);
  const read = options.layout ? kit.game.fromLayout(options.layout, nextVariant(session)) : null;
  if (read?.ok === false) {
    const error = { code: 'bad-layout', message: read.error.message, cause: read.error } as const;
    switchTo(session, UNPINNED);
    return report(session, error, (words) => words.badLayout);
  }
  const pin = pinOf(session);
  const startsAfresh = askedPin !== undefined && pin !== UNPINNED && !pin.isDaily;
  switchTo(session, pin, (saved) =>
    begin(
      session,
      saved,
      startsAfresh && !!saved && !(isMidGame(session, saved) && isPinned(pin, saved)),
    ),
  );
}

const isPinned = (pin: Pin, saved: GameRecord): boolean => saved.deal === (pin.deal ?? null);

/** Takes up the saved game if it is the one wanted, and otherwise deals one that outranks it. */
function begin(session: Session, saved: GameRecord | null, replaces = false): void {
  const { pin } = session;
  const { game } = session.kit;
  const variant = nextVariant(session);
  if (saved) {
    const isCurrent = saved.started || game.variantOf(saved.start) === variant;
    // A new game begun at a pinned table is the player's game there until it ends.
    const isWanted =
      pin === UNPINNED || isPinned(pin, saved) || (!pin.isDaily && isMidGame(session, saved));
    if (isCurrent && isWanted && !replaces) return takeUp(session, saved);
    session.record = saved;
  }
  const read = pin.layout ? game.fromLayout(pin.layout, variant) : null;
  if (read?.ok) dealOut(session, read.value, null, !!saved);
  else if (pin.deal) dealNumbered(session, pin.deal, !!saved);
  else dealRandom(session, !!saved);
}

/** From the daily deal, a random new game is the player's own game if one is in progress. */
export function newGame(session: Session, deal?: number): void {
  if (deal !== undefined) checkDeal(deal);
  const dealNew = (): void =>
    deal ? dealNumbered(session, deal, true) : dealRandom(session, true);
  const replace = (saved: GameRecord | null): void => {
    if (saved) takeUp(session, saved);
    dealNew();
  };
  if (session.pin.isDaily) {
    switchTo(session, UNPINNED, (saved) => {
      if (deal || !saved || !isMidGame(session, saved)) return replace(saved);
      takeUp(session, saved);
      notify(session, (words) => words.resumed);
    });
  } else if (session.phase === 'loading' && !session.gathered) {
    session.onLoaded = replace;
  } else {
    dealNew();
  }
}

export function reset(session: Session): Promise<void> {
  const forgotten = session.saver.reset();
  session.tallies = {};
  session.chosen = {};
  if (session.phase !== 'loading') {
    // Not abandoned, but replaced, or another open tab would put the old game back.
    begin(session, { ...session.record, started: false }, true);
  }
  return forgotten;
}

export const saverListener = (current: () => Session): SaverListener => {
  const change = (apply: (session: Session) => void): void => current().act(() => apply(current()));
  return {
    loaded: ({ game, tallies, settings }) =>
      change((session) => {
        const { onLoaded } = session;
        session.onLoaded = undefined;
        session.tallies = tallies;
        session.chosen = settings;
        if (onLoaded) onLoaded(game);
        else begin(session, game);
      }),
    changed: ({ game, tallies, settings }) =>
      change((session) => {
        session.tallies = tallies ?? session.tallies;
        session.chosen = settings ?? session.chosen;
        if (!game) return;
        session.notice = undefined;
        takeUp(session, game);
        session.mirroredAt = game.changedAt;
      }),
    stateChanged: (state) =>
      change((session) => {
        if (session.saveState === 'load-failed') session.notice = undefined;
        session.saveState = state;
      }),
    problem: (problem) =>
      change((session) =>
        report(session, problem, (words) => {
          const { loadFailed, saveFailed, saveDamaged, saveTooNew } = words;
          return {
            'load-failed': loadFailed,
            'save-failed': saveFailed,
            'save-damaged': saveDamaged,
            'save-too-new': saveTooNew,
          }[problem.code];
        }),
      ),
  };
};
