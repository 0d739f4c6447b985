import { shallow } from 'zustand/vanilla/shallow';
import { NO_DATA, gameKey } from '#core/saves/merge';
import { OWN_SLOT, isUnfinished, settingsIn } from '#core/saves/playerData';
import { statisticsOf } from '#core/saves/statistics';
import type {
  GameRecord,
  PlayerData,
  SavedGame,
  SavedSettings,
  Statistics,
  UnfinishedDay,
} from '#core/saves/types';
import { dateAt, nextMidnight } from '../persistence/dates';
import type { SaveState } from '../persistence/types';
import type { SliceApi } from './slice';
import type { GameSource } from './types';

/** What is to be done with a source's saved game once it has loaded. */
export type LoadIntent =
  /** Go on with it. `isArrival` marks the player's first sight of the table, or of a new day. */
  | { kind: 'resume'; isArrival?: boolean }
  /** Go on with it only if it is in progress, and otherwise deal its cards again. */
  | { kind: 'revisit' }
  /** Go on with this one of the slot's games. */
  | { kind: 'copy'; key: string }
  /** Deal its cards again. */
  | { kind: 'replace' }
  /** Deal a game of the player's own. Asked for from another game, it spares one in progress. */
  | { kind: 'newGame'; deal: number | undefined; sparesSaved: boolean };

/** The player's saved data, and which of their games is on the table. */
export interface SavingState {
  readonly saveState: SaveState;
  /** The settings that the player has chosen. */
  readonly chosen: SavedSettings;
  readonly games: readonly SavedGame[];
  readonly statistics: Statistics;
  /** The date in the `daily` option's time zone. It is empty until the saves are first opened. */
  readonly today: string;
  /** When `today` ends, in epoch milliseconds. */
  readonly nextDayAt: number;

  readonly source: GameSource;
  /** Where the source's game is saved. A change of settings does not move it. */
  readonly slot: string;
  /** What `today` was when the source was selected. */
  readonly selectedOn?: string;
  /** Set while a load is awaited. */
  readonly intent?: LoadIntent;
  /** An unfinished daily game that the player may prefer to the new one on the table. */
  readonly offer?: UnfinishedDay<unknown>;
  /** The game that was given up last, and its slot. It is kept for a review until the next move. */
  readonly givenUp?: { record: GameRecord; slot: string };

  /** The game that the options last called for, to tell when they change. */
  readonly requested?: string;
  /** The slot that the saver has open. */
  readonly opened?: string;
  /** The other copy that the player was last told of. */
  readonly announcedCopy?: string;
  /** The store has been without a table since it last followed its options. */
  readonly wasUnmounted?: boolean;
  /** The first load is silent, but later ones change the cards in view and are announced. */
  readonly announcesLoads?: boolean;
  /** The `playedAt` of the last game that came from another tab. */
  readonly mirroredAt?: number;
}

export interface SavingSlice {
  setSaveState(saveState: SaveState): void;
  /** Takes in the saver's data, and works out again only what has changed. */
  setData(data: PlayerData): void;
  clearData(): void;
  choose(settings: SavedSettings): void;
  /** Brings `today` up to date. */
  readDate(timeZone: string | undefined): void;
  select(source: GameSource, slot: string, intent: LoadIntent): void;
  /** Returns what the load was for, and forgets it. */
  takeIntent(): LoadIntent;
  setOffer(offer: UnfinishedDay<unknown> | undefined): void;
  setGivenUp(record: GameRecord | undefined): void;
  markOpened(slot: string | undefined): void;
  markRequested(requested: string): void;
  markUnmounted(): void;
  markMirrored(playedAt: number): void;
  markCopyAnnounced(id: string | undefined): void;
  startAnnouncingLoads(): void;
}

export const OWN: GameSource = { type: 'own' };

const noPlayerData = (): Pick<SavingState, 'statistics' | 'chosen' | 'games'> => ({
  statistics: statisticsOf(NO_DATA),
  chosen: {},
  games: [],
});

/** All that the statistics are worked out from. A move changes none of it. */
const statisticsInputs = ({ results, totals, months, writeOffs, games }: PlayerData): unknown[] => [
  ...[results, totals, months, writeOffs],
  ...games.filter(isUnfinished).map(gameKey),
];

export const initialSaving = (keepsNothing: boolean): SavingState => ({
  ...noPlayerData(),
  saveState: keepsNothing ? 'off' : 'loading',
  today: '',
  nextDayAt: 0,
  source: OWN,
  slot: OWN_SLOT,
});

export function createSavingSlice({ get, set }: SliceApi<SavingState>): SavingSlice {
  let known = NO_DATA;
  let last: { at: number; timeZone: string | undefined } | undefined;
  return {
    setSaveState: (saveState) => set({ saveState }),
    setData(data) {
      if (data === known) return;
      const isSame = shallow(statisticsInputs(data), statisticsInputs(known));
      set({
        games: data.games,
        ...(!isSame && { statistics: statisticsOf(data) }),
        ...(data.settings !== known.settings && { chosen: settingsIn(data) }),
      });
      known = data;
    },
    clearData() {
      known = NO_DATA;
      set({ ...noPlayerData(), givenUp: undefined });
    },
    choose: (settings) => set({ chosen: { ...get().chosen, ...settings } }),
    readDate(timeZone) {
      // This runs at every input and Intl is slow, so the date is only read when it may differ.
      const now = Date.now();
      if (last && last.timeZone === timeZone && now >= last.at && now < get().nextDayAt) return;
      last = { at: now, timeZone };
      set({ today: dateAt(now, timeZone), nextDayAt: nextMidnight(now, timeZone) });
    },
    select: (source, slot, intent) =>
      set({ source, slot, intent, selectedOn: get().today, offer: undefined }),
    takeIntent() {
      const { intent } = get();
      set({ intent: undefined });
      return intent ?? { kind: 'resume' };
    },
    setOffer: (offer) => set({ offer }),
    setGivenUp: (record) => set({ givenUp: record && { record, slot: get().slot } }),
    markOpened: (opened) => set({ opened }),
    markRequested: (requested) => set({ requested, wasUnmounted: false }),
    markUnmounted: () => set({ wasUnmounted: true }),
    markMirrored: (mirroredAt) => set({ mirroredAt }),
    markCopyAnnounced: (announcedCopy) => set({ announcedCopy }),
    startAnnouncingLoads: () => set({ announcesLoads: true }),
  };
}
