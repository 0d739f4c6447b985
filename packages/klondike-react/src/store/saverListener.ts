// Brings what the saver learns into the store, and keeps the table in step with other tables.
import { copyKey, covers, gameKey } from '#core/saves/merge';
import { gameInSlot, isShelved, isUnfinished, newestFirst } from '#core/saves/playerData';
import type { PlayerData, SavedGame } from '#core/saves/types';
import type { SaverListener } from '../persistence/saver';
import { announceGame, loadGame } from './dealing';
import { tellError } from './emitter';
import { otherCopy } from './gameSource';
import { reportNoMoves } from './play';
import { dealAfresh, followOptions, readGame, startPlay } from './saving';
import { isLoaded, isMidGame, keyLabel, reportError, type TableStore } from './tableStore';

/** Shows a game that another table has saved. */
function mirror(store: TableStore, saved: SavedGame): void {
  const { record: old } = store.getState().game;
  const record = readGame(store, saved);
  if (!record) return;
  const isPlayedOn = record.id === old.id && covers(record.version, old.version);
  store.feedback.setNotice(undefined);
  loadGame(store, { ...record, writer: isPlayedOn ? old.writer : undefined });
  store.saving.markMirrored(record.playedAt);
  if (record.id !== old.id) announceGame(store);
  reportNoMoves(store);
}

/** A game in progress leaves the table only for one that was played on from it, or when it has ended. */
function followData(store: TableStore, { games, results, erased }: PlayerData): void {
  const state = store.getState();
  const { record } = state.game;
  if (erased.includes(record.origin)) return dealAfresh(store);
  const copies = games.filter(
    (game) => game.id === record.id && covers(game.version, record.version),
  );
  const same = copies.find((game) => copyKey(game) === copyKey(record));
  if (same && same.timeMs > record.timeMs) store.game.update({ timeMs: same.timeMs });
  if (same?.helped && !record.helped) store.game.update({ helped: true });
  if (same && isUnfinished(same)) return;

  const hasEnded = !same && results.some((result) => gameKey(result) === gameKey(record));
  const [playedOn] = same ? [] : newestFirst(copies);
  const next = playedOn ?? gameInSlot(games, state.saving.slot);
  // With neither a copy nor a result, its storage was wiped. It stays for as long as the page does.
  if (!playedOn && !hasEnded && isMidGame(state)) return;
  if (next && next !== same && !isShelved(next) && (!same || next.playedAt > same.playedAt)) {
    mirror(store, next);
  } else if (hasEnded && isMidGame(state)) dealAfresh(store);
}

/** Tells a screen reader of another copy, once for as long as it is on offer. */
function announceCopy(store: TableStore): void {
  const state = store.getState();
  const other = otherCopy(state);
  if (other?.id === state.saving.announcedCopy) return;
  store.saving.markCopyAnnounced(other?.id);
  if (!other) return;
  const { moveCount } = state.game.record;
  store.feedback.say((words) => words.copies.question(moveCount, other.moveCount));
  const key = state.environment.props.hasDialogs && keyLabel(state, 'actions');
  if (key) store.feedback.say((words) => `${key}: ${words.actions.actions}`);
}

const PROBLEM_MESSAGES = {
  'load-failed': 'loadFailed',
  'save-failed': 'saveFailed',
  'save-damaged': 'saveDamaged',
  'save-too-new': 'saveTooNew',
} as const;

export function createSaverListener(getStore: () => TableStore): SaverListener {
  const batch = (change: (store: TableStore) => void): void =>
    getStore().batch(() => change(getStore()));
  let followed: PlayerData | undefined;
  return {
    loaded: (data) =>
      batch((store) => {
        store.saving.setData(data);
        startPlay(store);
        announceCopy(store);
      }),
    changed(data) {
      if (data === followed) return;
      followed = data;
      batch((store) => {
        store.saving.setData(data);
        if (!isLoaded(store.getState())) return;
        followData(store, data);
        announceCopy(store);
      });
    },
    ownerChanged: () => batch(followOptions),
    stateChanged: (saveState) =>
      batch((store) => {
        if (store.getState().saving.saveState === 'load-failed')
          store.feedback.setNotice(undefined);
        if (saveState === 'load-failed') store.saving.startAnnouncingLoads();
        store.saving.setSaveState(saveState);
      }),
    problem: (problem, harmless) =>
      batch((store) => {
        if (harmless) store.emitter.queue((listener) => tellError(listener, problem));
        else reportError(store, problem, (words) => words[PROBLEM_MESSAGES[problem.code]]);
      }),
  };
}
