import { shallow } from 'zustand/vanilla/shallow';
import { reused, type BoardState } from '#core/controls/scene';
import { dailyStats } from '#core/saves/daily';
import { copyKey } from '#core/saves/merge';
import { hasStake } from '#core/saves/savedGame';
import { EMPTY_TALLY } from '#core/saves/statistics';
import type { GameRecord, UnfinishedDay } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Position } from '#core/solitaire/types';
import type { Bindings } from '../keys/keymap';
import { carryingPhrase, cursorPhrase, type Phrase } from '../messages/phrases';
import type { Vocabulary } from '../messages/types';
import type { SaveState } from '../persistence/types';
import type { Action } from '../shared/actions';
import type { Settings } from '../shared/settings';
import { actionsOf, questionOf } from './actions';
import type { AssistanceState } from './assistanceSlice';
import { FALLBACK_SIZE } from './environmentSlice';
import type { WinEvent } from './events';
import { givesUpGame, otherCopy, otherGames, sourceOf, unfinishedDays } from './gameSource';
import type { Overlay } from './overlaySlice';
import { winOf } from './play';
import { reviewableGame } from './review';
import { basicVariants, settingFieldsOf, settingsOf, type SettingField } from './settings';
import {
  gameOf,
  hasAssist,
  isInPlay,
  isLoaded,
  isMidGame,
  isMounted,
  isPaused,
  phaseOf,
  positionOf,
  reducesMotion,
  type State,
} from './tableStore';
import type { GameSource, Phase, Stats, UnfinishedGame } from './types';

/** A snapshot of one table for its components. A field keeps its identity until its value changes. */
export interface TableView {
  readonly game: SolitaireGame;
  readonly phase: Phase;
  readonly record: GameRecord;
  readonly position: Position;
  /** The time to show. It changes once a second, where `record.timeMs` changes at every input. */
  readonly timeMs: number;
  readonly isDaily: boolean;
  readonly source: GameSource;
  readonly today: string;
  /** When the next daily deal comes, in epoch milliseconds. */
  readonly nextDayAt: number;
  readonly unfinishedDays: readonly UnfinishedDay<unknown>[];
  readonly unfinishedGames: readonly UnfinishedGame[];
  /** The moves of another copy of the game on the table, while the player has yet to choose. */
  readonly otherCopyMoves: number | undefined;
  /** An unfinished daily game to offer in place of the untouched one on the table. */
  readonly unfinishedOffer: UnfinishedDay<unknown> | undefined;
  /** Choosing another deal would give up the game on the table. */
  readonly givesUpGame: boolean;
  readonly isMidGame: boolean;
  /** Present while the game on the table is won. */
  readonly win: WinEvent | undefined;
  /** The game that a review would show. */
  readonly reviewable: GameRecord | undefined;
  readonly board: BoardState;
  readonly overlay: Overlay | undefined;
  readonly isAutoRunning: boolean;
  readonly keysInUse: boolean;

  readonly status: string;
  readonly announcement: { text: string; serial: number };
  readonly actions: readonly Action[];
  readonly hasAssist: boolean;
  readonly verdict: AssistanceState['verdict'];

  readonly settings: Settings;
  readonly settingFields: readonly SettingField[];
  readonly stats: Stats;
  readonly saveState: SaveState;
  /** The game should be saved, and is not. */
  readonly isUnsaved: boolean;

  readonly words: Vocabulary;
  readonly bindings: Bindings;
  readonly isApple: boolean;
  readonly isMeasured: boolean;
  /** Until it has, the table fetches neither courts nor motion. */
  readonly hasBeenInView: boolean;
  readonly reducedMotion: boolean;
  /** The cards of the celebration leave trails. */
  readonly trails: boolean;
}

/** A view, and the state that it was made from. */
interface Published {
  state: State;
  view: TableView;
}

function statusPhrase(state: State): Phrase {
  const phase = phaseOf(state);
  const { record } = state.game;
  const { held, cursor } = state.interaction.controls;
  if (isPaused(state)) return (words) => words.paused;
  if (questionOf(state)) return (words) => words.abandonQuestion;
  if (state.feedback.notice) return state.feedback.notice;
  if (phase === 'loading' || phase === 'finishing') return (words) => words[phase];
  if (phase === 'won') return (words) => words.won(record.moveCount, words.time(record.timeMs));
  return held ? carryingPhrase(positionOf(state), held) : cursorPhrase(positionOf(state), cursor);
}

function statsOf(state: State): Stats {
  const game = gameOf(state);
  const { start } = state.game.record;
  const { statistics, today } = state.saving;
  const { tallies, recent, daily } = statistics;
  const variant = game.table.variantOf(start.options);
  const unplayed = [...basicVariants(game), variant].map((each) => [each, EMPTY_TALLY]);
  const byVariant = { ...Object.fromEntries(unplayed), ...tallies };
  return {
    ...(hasStake(start) && { balance: 0 }),
    ...byVariant[variant],
    byVariant,
    recent: recent[variant] ?? [],
    daily: dailyStats(daily, today),
  };
}

const CARDS: Partial<Record<State['game']['stage'], BoardState['cards']>> = {
  loading: 'hidden',
  searching: 'gathered',
  gathering: 'gathered',
  dealing: 'dealing',
};

function boardOf(state: State): BoardState {
  const { stage, record } = state.game;
  const { controls, drag, keysInUse } = state.interaction;
  const { size, isShown } = state.environment;
  return {
    game: gameOf(state),
    start: record.start,
    position: positionOf(state),
    size: size ?? FALLBACK_SIZE,
    hand: settingsOf(state).hand,
    largePrint: settingsOf(state).largePrint,
    cards: size ? (CARDS[stage] ?? 'dealt') : 'hidden',
    isPlayable: isInPlay(state),
    isAnimated: isMounted(state) && isShown && !reducesMotion(state),
    controls,
    showsCursor: keysInUse && !drag && stage !== 'won',
    drag,
    hint: state.assistance.hint?.move,
  };
}

type PlayerView = Pick<TableView, 'unfinishedDays' | 'settings' | 'settingFields' | 'stats'>;

/** All that `playerViewOf` reads of the state. */
function playerInputs(state: State): unknown[] {
  const { chosen, statistics, today } = state.saving;
  const { start, winnable } = state.game.record;
  return [chosen, statistics, today, start, winnable, state.environment, isLoaded(state)];
}

/** The part that no press or move changes, and whose cost grows with the days that were played. */
function playerViewOf(state: State, last?: Published): PlayerView {
  const old = last?.view;
  if (last && shallow(playerInputs(last.state), playerInputs(state))) return last.view;
  return {
    unfinishedDays: reused(old?.unfinishedDays, unfinishedDays(state)),
    settings: reused(old?.settings, settingsOf(state)),
    settingFields: reused(old?.settingFields, settingFieldsOf(state)),
    stats: reused(old?.stats, statsOf(state)),
  };
}

function unfinishedGamesOf(state: State, last?: Published): TableView['unfinishedGames'] {
  const games = otherGames(state);
  if (last && shallow(otherGames(last.state), games)) return last.view.unfinishedGames;
  return games.map((game) => {
    const { deal, options, moveCount, timeMs } = game;
    return { key: copyKey(game), source: sourceOf(game), deal, options, moveCount, timeMs };
  });
}

export function viewOf(state: State, last?: Published): TableView {
  const { game, interaction, saving, environment } = state;
  const { words, bindings } = environment.props;
  const { saveState } = saving;
  const old = last?.view;
  const board = boardOf(state);
  const player = playerViewOf(state, last);
  return {
    game: gameOf(state),
    phase: phaseOf(state),
    record: game.record,
    position: positionOf(state),
    timeMs: game.shownTimeMs,
    isDaily: saving.source.type === 'daily',
    source: saving.source,
    today: saving.today,
    nextDayAt: saving.nextDayAt,
    unfinishedDays: player.unfinishedDays,
    unfinishedGames: unfinishedGamesOf(state, last),
    otherCopyMoves: otherCopy(state)?.moveCount,
    unfinishedOffer: game.record.started ? undefined : saving.offer,
    givesUpGame: givesUpGame(state),
    isMidGame: isMidGame(state),
    win:
      game.stage === 'won'
        ? old?.win?.gameId === game.record.id
          ? old.win
          : winOf(game.record)
        : undefined,
    reviewable: reviewableGame(state),
    board: old && shallow(old.board, board) ? old.board : board,
    overlay: state.overlay.current,
    isAutoRunning: interaction.autoplay === 'all',
    keysInUse: interaction.keysInUse,

    status: statusPhrase(state)(words, words.cardShort),
    announcement: state.feedback.announcement,
    actions: reused(old?.actions, actionsOf(state)),
    hasAssist: hasAssist(state),
    verdict: state.assistance.verdict,

    settings: player.settings,
    settingFields: player.settingFields,
    stats: player.stats,
    saveState,
    isUnsaved:
      saveState === 'failed' || (saveState === 'off' && environment.options.persistence !== null),

    words,
    bindings,
    isApple: !!environment.page?.isApple,
    isMeasured: !!environment.size,
    hasBeenInView: !!environment.page?.hasBeenInView,
    reducedMotion: reducesMotion(state),
    trails: !!environment.module.trails,
  };
}
