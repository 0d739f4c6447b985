import { newRecord } from '#core/saves/newRecord';
import type { GameRecord } from '#core/saves/types';
import { checkDeal } from '#core/solitaire/numberedDeal';
import { dealNumbered, dealOut, dealRandom, isMidGame, sayGame, takeUp } from './dealing';
import { UNPINNED, dailyPin, isStale, ownSlots, pinName, pinOf, renewedPin } from './pins';
import { finish } from './play';
import { notify, report, type Pin, type Session } from './session';
import { nextVariant } from './settings';

/** Saves the time that has passed since the last move. */
export function saveTime(session: Session): void {
  if (isMidGame(session)) session.saver.saveGame(session.record);
}

const storageKeyOf = ({ options }: Session): string => options.storageKey ?? 'default';

/** Opens the saved game that the storage key and the pin call for, unless it is open already. */
function openSlot(session: Session): void {
  const { opened, pin, options } = session;
  const { persistence: adapter, saveDelayMs = 0 } = options;
  const target = { adapter, storageKey: storageKeyOf(session), slot: pin.slot, saveDelayMs };
  if (opened?.storageKey !== target.storageKey || opened.slot !== pin.slot) {
    saveTime(session);
    session.speaksLoads ||= session.phase !== 'loading';
    // The game that is left behind is still in its slot, so it is neither saved again nor lost.
    takeUp(session, newRecord('', session.record.start, null));
    session.opened = target;
    session.phase = 'loading';
  }
  if (session.mounted || adapter === null) session.saver.open(target);
  else session.saver.aim(target);
}

/** Starts play from what the open slot holds. */
export function arrive(session: Session, saved: GameRecord | null): void {
  const { onLoaded } = session;
  session.onLoaded = undefined;
  if (onLoaded) onLoaded(saved);
  else begin(session, saved);
}

/** `onLoaded` gets the pin's game: at once if that is the one on the table, or else once it loads. */
function switchTo(session: Session, pin: Pin, onLoaded?: Session['onLoaded']): void {
  session.pin = pin;
  session.onLoaded = onLoaded;
  openSlot(session);
  // Gathered cards wait for the solver, and not for a load.
  const isLoaded = session.phase !== 'loading' || session.gathered;
  if (isLoaded && session.onLoaded) arrive(session, session.record);
}

export function openDaily(session: Session): void {
  switchTo(session, dailyPin(session), (saved) => begin(session, saved));
}

/** Follows a change of `deal` or `layout`, or of where the saves go. */
export function followOptions(session: Session): void {
  if (session.opened?.storageKey !== storageKeyOf(session)) {
    // Another player starts from the options, with nothing that the last one chose.
    session.tallies = {};
    session.chosen = {};
    session.askedPin = undefined;
  }
  const { options, askedPin, kit, wasUnmounted } = session;
  session.askedPin = pinName(options);
  session.wasUnmounted = false;
  if (session.askedPin === askedPin) {
    // A mere render after midnight must not take yesterday's game from the player's hands.
    return wasUnmounted && isStale(session.pin) ? openDaily(session) : openSlot(session);
  }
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

/** Readies a game to be dealt over. One that is finishing is a certain win, and is counted so. */
function retire(session: Session, saved: GameRecord | null): void {
  if (!saved) return;
  takeUp(session, saved);
  if (saved.started) finish(session);
}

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
    if (isCurrent && isWanted && !replaces) {
      takeUp(session, saved);
      if (session.speaksLoads) sayGame(session);
      return;
    }
  }
  retire(session, saved);
  const read = pin.layout ? game.fromLayout(pin.layout, variant) : null;
  if (read?.ok) dealOut(session, read.value, null, !!saved);
  else if (pin.deal) dealNumbered(session, pin.deal, !!saved);
  else dealRandom(session, !!saved);
}

/** From the daily deal, a random new game is the player's own game if one is in progress. */
export function newGame(session: Session, deal?: number): void {
  if (deal !== undefined) checkDeal(deal);
  const { isDaily } = session.pin;
  finish(session);
  switchTo(session, isDaily ? UNPINNED : renewedPin(session), (saved) => {
    if (isDaily && !deal && saved && isMidGame(session, saved)) {
      takeUp(session, saved);
      return notify(session, (words) => words.resumed);
    }
    retire(session, saved);
    if (deal) dealNumbered(session, deal, true);
    else dealRandom(session, true);
  });
}

export function reset(session: Session): Promise<void> {
  const pin = renewedPin(session);
  // As if untouched, so that it is neither saved again nor counted as given up.
  session.record = { ...session.record, started: false };
  const forgotten = session.saver.reset([pin.slot, ...ownSlots(session)]);
  session.tallies = {};
  session.chosen = {};
  // Replaced, or another open tab would put the old game back.
  switchTo(session, pin, (saved) => begin(session, saved, true));
  return forgotten;
}
