import { targetsOf } from '#core/controls/carry';
import type { Rect } from '#core/layout/geometry';
import { spotRect } from '#core/layout/hitTest';
import type { TableLayout } from '#core/layout/layout';
import { EMPTY_TALLY } from '#core/saves/statistics';
import type { PileId, Position } from '#core/solitaire/types';
import { carryingPhrase, cursorPhrase, type Phrase } from '../messages/phrases';
import { actionsOf } from './actions';
import { boardOf, layoutOf } from './intents';
import { positionOf, reducesMotion, type Session } from './session';
import { nextVariant, settingsOf } from './settings';
import { shallow } from './shallow';
import { SPRITE_INPUTS, heldAt, spritesOf, type Sprite } from './sprites';
import type { Action, Settings, Stats } from './types';

/** A snapshot of the session for React, with all that follows from it worked out. */
export interface View extends Readonly<Session> {
  position: Position;
  settings: Settings;
  nextVariant: number;
  stats: Stats;
  status: string;
  actions: readonly Action[];
  /** The serial tells a sentence that is said again from one that was said before. */
  announcement: { text: string; serial: number };
  reducedMotion: boolean;
  layout: TableLayout;
  sprites: readonly Sprite[];
  /** The piles that would take the held cards. */
  targets: readonly PileId[];
  ring: Rect | undefined;
}

function statusPhrase(session: Session): Phrase {
  const { phase, record, controls } = session;
  if (session.host.paused) return (words) => words.paused;
  if (session.question) return (words) => words.abandonQuestion;
  if (session.notice) return session.notice;
  if (phase === 'loading') return (words) => words.loading;
  if (phase === 'finishing') return (words) => words.finishing;
  if (phase === 'won') return (words) => words.won(record.moveCount, words.time(record.timeMs));
  const position = positionOf(session);
  return controls.held
    ? carryingPhrase(position, controls.held)
    : cursorPhrase(position, controls.cursor);
}

function statsOf({ kit: { game }, tallies, record }: Session): Stats {
  const tallyOf = (variant: number): Stats['byVariant'][number] => tallies[variant] ?? EMPTY_TALLY;
  const byVariant = Object.fromEntries(game.variants.map((each) => [each, tallyOf(each)]));
  return { ...tallyOf(game.variantOf(record.start)), byVariant };
}

function ringOf(session: Session, layout: TableLayout): Rect | undefined {
  const { cursor, held } = session.controls;
  if (!session.keysInUse || session.drag || session.phase === 'won') return undefined;
  return { ...spotRect(layout, held ?? cursor), ...(held && heldAt(session, layout, held)) };
}

/** The old value wherever the new one is equal, so that selectors see no change. */
const steady = <T>(old: T | undefined, value: T): T =>
  old !== undefined && JSON.stringify(old) === JSON.stringify(value) ? old : value;

export function viewOf(session: Session, old?: View): View {
  const { words, speech, controls } = session;
  const position = positionOf(session);
  const settings = steady(old?.settings, settingsOf(session));
  const resized = old?.size !== session.size;
  const keepsLayout = !resized && old?.position === position && old.settings === settings;
  const layout = keepsLayout ? old.layout : layoutOf(session);
  // Most changes, such as a tick or a save that lands, touch no card.
  const keepsSprites = keepsLayout && SPRITE_INPUTS.every((name) => old[name] === session[name]);
  const before = old?.sprites ?? [];
  const sprites =
    keepsSprites || !session.size ? before : spritesOf(session, layout, before, resized);
  const announcement = old?.announcement ?? { text: '', serial: 0 };
  const sentences = speech.splice(0).map((text) => (/\p{P}$/u.test(text) ? text : `${text}.`));
  return {
    ...session,
    position,
    settings,
    nextVariant: nextVariant(session),
    stats: steady(old?.stats, statsOf(session)),
    status: statusPhrase(session)(words, words.cardShort),
    actions: steady(old?.actions, actionsOf(session)),
    announcement: sentences.length
      ? { text: sentences.join(' '), serial: announcement.serial + 1 }
      : announcement,
    reducedMotion: reducesMotion(session),
    layout,
    sprites: shallow(before, sprites) ? before : sprites,
    targets: steady(
      old?.targets,
      controls.held ? targetsOf(boardOf(session, layout), controls.held) : [],
    ),
    ring: steady(old?.ring, ringOf(session, layout)),
  };
}
