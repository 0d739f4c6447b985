import { NO_STATISTICS } from '#core/saves/statistics';
import type { GameRecord, SavedSettings, Statistics, UnfinishedDay } from '#core/saves/types';
import { dateAt, nextMidnight } from '../persistence/dates';
import { OWN_SLOT } from '../persistence/keys';
import type { SaveState, SaveTarget, Saved } from '../persistence/types';
import type { SliceApi } from './slice';
import type { GameSource } from './types';

/** What is to be done with a source's saved game once it has loaded. */
export type LoadIntent =
  /** Go on with it. `isArrival` marks the player's first sight of the table, or of a new day. */
  | { kind: 'resume'; isArrival?: boolean }
  /** Go on with it only if it is in progress, and otherwise deal its cards again. */
  | { kind: 'revisit' }
  /** Deal its cards again. */
  | { kind: 'replace' }
  /** Deal a game of the player's own. Asked for from another game, it spares one in progress. */
  | { kind: 'newGame'; deal: number | undefined; sparesSaved: boolean };

/** The player's saved data, and which of their games is on the table. */
export interface SavingState extends Omit<Statistics, 'ledger'> {
  readonly saveState: SaveState;
  /** The settings that the player has chosen. */
  readonly chosen: SavedSettings;
  /** What is known of the games in other slots than the open one. */
  readonly games: Readonly<Record<string, GameRecord | null>>;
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
  /** The storage key and slots that the saver has open. */
  readonly opened?: SaveTarget;
  /** The store has been without a table since it last followed its options. */
  readonly wasUnmounted?: boolean;
  /** The first load is silent, but later ones change the cards in view and are announced. */
  readonly announcesLoads?: boolean;
  /** The `changedAt` of the last game that came from another tab. */
  readonly mirroredAt?: number;
}

export interface SavingSlice {
  setSaveState(saveState: SaveState): void;
  /** Takes in what the saver has loaded or heard of, apart from the open slot's game. */
  setPlayerData(data: Partial<Saved>): void;
  clearPlayerData(): void;
  /** Notes the game in a slot that the table is leaving. */
  rememberGame(slot: string, game: GameRecord): void;
  choose(settings: SavedSettings): void;
  /** Brings `today` up to date. */
  readDate(timeZone: string | undefined): void;
  select(source: GameSource, slot: string, intent: LoadIntent): void;
  /** Returns what the load was for, and forgets it. */
  takeIntent(): LoadIntent;
  setOffer(offer: UnfinishedDay<unknown> | undefined): void;
  setGivenUp(record: GameRecord | undefined): void;
  markOpened(target: SaveTarget): void;
  markRequested(requested: string): void;
  markUnmounted(): void;
  markMirrored(changedAt: number): void;
  startAnnouncingLoads(): void;
}

export const OWN: GameSource = { type: 'own' };

const noPlayerData = (): Pick<
  SavingState,
  'tallies' | 'recent' | 'daily' | 'chosen' | 'games'
> => ({
  tallies: {},
  recent: {},
  daily: NO_STATISTICS.daily,
  chosen: {},
  games: {},
});

export const initialSaving = (keepsNothing: boolean): SavingState => ({
  ...noPlayerData(),
  saveState: keepsNothing ? 'off' : 'loading',
  today: '',
  nextDayAt: 0,
  source: OWN,
  slot: OWN_SLOT,
});

export function createSavingSlice({ get, set }: SliceApi<SavingState>): SavingSlice {
  let last: { at: number; timeZone: string | undefined } | undefined;
  return {
    setSaveState: (saveState) => set({ saveState }),
    setPlayerData(data) {
      const old = get();
      const { tallies = old.tallies, recent = old.recent, daily = old.daily, others } = data;
      const found = others?.map((game, index) => [old.opened?.otherSlots?.[index], game]);
      const games = found ? Object.fromEntries(found) : old.games;
      set({ tallies, recent, daily, games, chosen: data.settings ?? old.chosen });
    },
    clearPlayerData: () => set({ ...noPlayerData(), givenUp: undefined }),
    rememberGame: (slot, game) => set({ games: { ...get().games, [slot]: game } }),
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
    startAnnouncingLoads: () => set({ announcesLoads: true }),
  };
}
