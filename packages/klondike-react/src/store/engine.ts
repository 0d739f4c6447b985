import { createStore, type StoreApi } from 'zustand/vanilla';
import { restingOn } from '#core/controls/types';
import { newRecord } from '#core/saves/newRecord';
import { bindingsOf } from '../keys/keymap';
import { vocabularyOf } from '../messages/vocabulary';
import { createSaver } from '../persistence/saver';
import { checkOptions } from './checkOptions';
import { createClock } from './clock';
import { firstPile } from './dealing';
import { createPace } from './pace';
import { UNPINNED } from './pins';
import { saverListener } from './saverListener';
import type { Kit, Session, SessionOptions } from './session';
import { viewOf, type View } from './view';
import { createWatch } from './watch';

/** The session, and the stores from which it is read. */
export interface Engine {
  session: Session;
  /** Always up to date. Input is judged against this. */
  views: StoreApi<View>;
  /** What the components render: the same, unless `stager.toDraw` holds a part back for a moment. */
  drawn: StoreApi<View>;
  /** Not on the session, whose copies in the views would keep a removed table alive. */
  stager: { toDraw?(view: View, previous: View): View };
}

/** A listener that throws must not keep the next event, a win perhaps, from the host. */
function tellHost(session: Session): void {
  for (let event; (event = session.events.shift());) {
    for (const listener of [session.options, session.host]) {
      try {
        event(listener);
      } catch (error) {
        console.error(error);
      }
    }
  }
}

/** Reads no clock, no random number and no storage, so that a server and a client agree. */
export function createEngine(kit: Kit, options: SessionOptions): Engine {
  checkOptions(options);
  const { game } = kit;
  const standIn = game.deal(1, game.readVariant(options.variant ?? undefined));
  let depth = 0;

  const session: Session = {
    kit,
    saver: createSaver(
      game,
      saverListener(() => session),
    ),
    options,
    host: { locks: {}, hasDialogs: true },
    words: vocabularyOf(kit.messages),
    bindings: bindingsOf(),
    act(change) {
      if (depth++ === 0) clock.catchUp();
      try {
        return change();
      } finally {
        // Keeping pace can itself finish the game, and that belongs to this same change.
        if (depth === 1) keepPace();
        if (--depth === 0) {
          session.wasUnmounted ||= !session.mounted;
          clock.follow();
          watch();
          views.setState(viewOf(session, views.getState()), true);
          tellHost(session);
        }
      }
    },
    events: [],
    phase: 'loading',
    record: newRecord('', standIn, null),
    shownTimeMs: 0,
    tallies: {},
    chosen: {},
    saveState: options.persistence === null ? 'off' : 'loading',
    pin: UNPINNED,
    dealTicket: 0,
    controls: restingOn(firstPile(game, standIn)),
    keysInUse: false,
    gathered: false,
    auto: false,
    speech: [],
    offersWayOut: false,
    mounted: false,
    pageVisible: true,
    shown: true,
    isApple: false,
    systemReducesMotion: false,
  };
  const clock = createClock(session);
  const keepPace = createPace(session);
  const watch = createWatch(session);
  const views = createStore<View>(() => viewOf(session));
  const drawn = createStore(views.getState);
  const stager: Engine['stager'] = {};
  views.subscribe((view, previous) =>
    drawn.setState(stager.toDraw?.(view, previous) ?? view, true),
  );
  return { session, views, drawn, stager };
}
