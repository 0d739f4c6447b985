import type { Size } from '#core/layout/geometry';
import { bindingsOf, type Bindings } from '../keys/keymap';
import type { Vocabulary } from '../messages/types';
import { vocabularyOf } from '../messages/vocabulary';
import type { ActionId } from '../shared/actions';
import type { SolitaireEvents } from './events';
import type { GameModule } from './gameModule';
import type { SliceApi } from './slice';
import type { StoreOptions } from './types';

/** A store's options, once they are read. `rules` holds the game's own, such as `draw`. */
export type Options = StoreOptions<unknown, unknown> &
  SolitaireEvents<unknown> &
  Pick<HostProps, 'mistakes'> & { rules: Readonly<Record<string, unknown>> };

/** What the mounted table's props add to the store's options. */
export interface HostProps extends SolitaireEvents<unknown> {
  /** An error for each value that could not be read, and so was left out. */
  mistakes?: readonly Error[];
  /** The props say where to save, though the store decides that. So nothing is saved. */
  isOwnerUnclear?: boolean;
  /** The settings that props decide. */
  locks: Readonly<Record<string, unknown>>;
  words: Vocabulary;
  bindings: Bindings;
  actions?: Partial<Record<ActionId, boolean>>;
  paused?: boolean | 'clock';
  reducedMotion?: boolean;
  hasDialogs: boolean;
  hasPrompts: boolean;
  onExit?(): void;
}

/** What the browser says of the page that the table is on. */
export interface Page {
  isVisible: boolean;
  /** False while the table is scrolled out of sight, or on another slide of a carousel. */
  isInView: boolean;
  /** Unlike `isInView`, this is false until the browser has said so, and then stays true. */
  hasBeenInView: boolean;
  isApple: boolean;
  reducesMotion: boolean;
}

/** All that comes from outside: the game, the host's props and the page. */
export interface EnvironmentState {
  readonly module: GameModule;
  readonly options: Options;
  readonly props: HostProps;
  /** Absent while no table is mounted. */
  readonly page?: Page;
  /** The felt's size, once it is measured. */
  readonly size?: Size;
  /** False while the host hides the table, which leaves it with no size. */
  readonly isShown: boolean;
}

export interface EnvironmentSlice {
  /** A store that the host made keeps the options that it was made with. */
  setProps(props: HostProps, options?: Options): void;
  setPage(page: Page | undefined): void;
  /** A size of nothing keeps the last real one. */
  resize(size: Size, isShown: boolean): void;
}

/** For a table that has no size yet, or never will, as in a host's jsdom tests. */
export const FALLBACK_SIZE = { width: 640, height: 520 };

export const initialEnvironment = (module: GameModule, options: Options): EnvironmentState => ({
  module,
  options,
  props: {
    locks: {},
    words: vocabularyOf(module.messages),
    bindings: bindingsOf(),
    hasDialogs: true,
    hasPrompts: true,
  },
  isShown: true,
});

export const createEnvironmentSlice = ({
  get,
  set,
}: SliceApi<EnvironmentState>): EnvironmentSlice => ({
  setProps: (props, options = get().options) => set({ props, options }),
  setPage: (page) => set({ page }),
  resize({ width, height }, isShown) {
    const { size = FALLBACK_SIZE } = get();
    const isNew = width > 0 && height > 0 && (width !== size.width || height !== size.height);
    set({ size: isNew ? { width, height } : size, isShown });
  },
});
