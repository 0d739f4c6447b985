import {
  Convergence,
  Klondike,
  createConvergenceStore,
  createIndexedDbAdapter,
  createKlondikeStore,
  createLocalStorageAdapter,
  createMemoryAdapter,
  useSolitaire,
  type Action,
  type ActionId,
  type ConvergenceOptions,
  type ConvergenceProps,
  type ConvergenceStoreOptions,
  type Deck,
  type Keymap,
  type KlondikeOptions,
  type KlondikeProps,
  type KlondikeStoreOptions,
  type PersistenceAdapter,
  type Settings,
  type SolitaireError,
  type SolitaireState,
  type SolitaireStore,
  type WinEvent,
} from 'klondike-react';
import { useRef, useState } from 'react';
import { convergenceLayout, klondikeLayout, winningMoves } from './core';
import { french } from './french';

const log = (name: string, detail: unknown) => console.info(name, JSON.stringify(detail));

const SETTINGS: Settings = {
  clock: true,
  deck: 'four-colour',
  hand: 'left',
  oneTap: false,
  showVerdict: false,
  theme: 'wine',
  winnableOnly: false,
};

// prettier-ignore
const ACTIONS: ActionId[] = [
  'draw', 'undo', 'redo', 'hint', 'auto', 'verdict', 'rewind', 'finish', 'newGame', 'restart', 'daily',
  'chooseDeal', 'clock', 'settings', 'statistics', 'help', 'actions', 'retryLoad', 'playUnsaved',
];

const keymap: Keymap = {
  ...{ left: 'a', right: 'e', up: 'w', down: 's', select: ['Enter'], escape: 'Escape' },
  ...{ pile1: '1', pile8: false, draw: 'p', undo: ['z', 'Mod+Z'] },
};

const memory = createMemoryAdapter();
const ownAdapter: PersistenceAdapter = {
  getItem: async (key) => memory.getItem(key),
  setItem: (key, value) => memory.setItem(key, value),
  removeItem: (key) => memory.removeItem(key),
  update: (key, change) => memory.update(key, change),
  subscribe: (key, onChange) => memory.subscribe(key, onChange),
};

const everyProp: KlondikeProps = {
  draw: '3',
  deal: 24,
  assist: true,
  winnableOnly: false,
  defaultSettings: { ...SETTINGS, draw: 1 },
  persistence: ownAdapter,
  storageKey: 'ada',
  saveDelayMs: 10,
  theme: 'felt',
  deck: 'classic',
  hand: 'right',
  clock: true,
  oneTap: false,
  showVerdict: true,
  autoFocus: true,
  paused: false,
  reducedMotion: true,
  keymap,
  chrome: { status: true, panel: true, toolbar: true, dialogs: true, prompts: true },
  messages: french,
  nonce: 'abc',
  unstyled: false,
  className: 'branded',
  style: { height: 640 },
  lang: 'fr',
  onDeal: ({ deal, options }) => log('deal', [deal, options.draw satisfies 1 | 3]),
  onMove: ({ move, position }) => log('move', [move, position.options]),
  onWin: ({ gameId }: WinEvent<KlondikeOptions>) => log('win', gameId),
  onError: ({ code, message, cause }: SolitaireError) => console.error(code, message, cause),
  onExit: () => log('exit', true),
};

export function EveryProp() {
  const ref = useRef<HTMLDivElement>(null);
  return <Klondike ref={ref} {...everyProp} />;
}

const PICTURE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
const pictures: Deck = { face: ({ id }) => `${PICTURE}<!--${id}-->`, back: PICTURE };
const markup: Deck = {
  render: (card) => card && <b>{`${card.rank}/${card.suit}/${card.value}`}</b>,
};
const indexedDb = createIndexedDbAdapter();
const fromLayout: ConvergenceProps = { layout: convergenceLayout, freeCells: 4, deck: markup };

export const OtherProps = () => (
  <>
    <Klondike layout={klondikeLayout} deck={pictures} persistence={null} chrome={false} />
    <Convergence {...fromLayout} persistence={sessionStorage} />
    <Klondike deal="daily" persistence={createLocalStorageAdapter()} />
    <Klondike persistence={indexedDb} />
  </>
);

/** A host's own chrome, which one component draws for either game. */
function Chrome<Options>({ store }: { store: SolitaireStore<Options> }) {
  const game: SolitaireState<Options> = useSolitaire(store, (state) => state);
  const { phase, deal, isDaily, moveCount, saveState, stats, status, timeMs, settings } = game;
  const calls: Record<string, () => unknown> = {
    play: () => game.play(winningMoves(game.position)[0]!).ok,
    win: () => winningMoves(game.position).forEach((move) => store.getState().play(move)),
    undo: game.undo,
    redo: game.redo,
    finish: game.finish,
    restart: game.restart,
    newGame: () => game.newGame({ deal: 617 }),
    flush: game.flush,
    reset: game.reset,
  };
  const released = game.actions.filter(({ id }) => ACTIONS.includes(id));
  return (
    <nav
      data-first-phase={store.getInitialState().phase}
      data-time={timeMs.toFixed()}
      title={status}
    >
      <output>{`${phase} ${deal} ${isDaily} ${moveCount} ${saveState} ${settings.theme}`}</output>
      <data>{`${stats.won} of ${stats.played}, and ${stats.byVariant[3]?.won ?? stats.byVariant[5]?.won}`}</data>
      {Object.entries(calls).map(([name, call]) => (
        <button key={name} data-call={name} onClick={() => call()}>
          {name}
        </button>
      ))}
      {released.map(({ id, label, key, enabled }: Action) => (
        <button key={id} data-action={id} disabled={!enabled} onClick={() => game.run(id)}>
          {label} {key}
        </button>
      ))}
    </nav>
  );
}

function logWin(win: WinEvent<KlondikeOptions | ConvergenceOptions>) {
  const { gameId, deal, options, moveCount, timeMs, helped } = win;
  log('win', [typeof gameId, deal, options, moveCount > 0, timeMs >= 0, helped]);
}

export function KlondikeStore() {
  const options: KlondikeStoreOptions = { deal: 24, draw: 3, assist: true };
  const [store] = useState(() => createKlondikeStore({ ...options, onWin: logWin }));
  return (
    <>
      <Chrome store={store} />
      <button onClick={() => store.getState().setSettings({ theme: 'paper', draw: 3 })}>
        Paper
      </button>
      <Klondike store={store} reducedMotion />
    </>
  );
}

export function ConvergenceStore() {
  const options: ConvergenceStoreOptions = { deal: 24, freeCells: '5' };
  const [store] = useState(() => createConvergenceStore({ ...options, onWin: logWin }));
  return (
    <>
      <Chrome store={store} />
      <button onClick={() => store.getState().setSettings({ theme: 'paper', freeCells: 5 })}>
        Paper
      </button>
      <Convergence store={store} reducedMotion />
    </>
  );
}
