import {
  Convergence,
  createConvergenceStore,
  createFreeCellStore,
  createKlondikeStore,
  createPyramidStore,
  createSolitaireStore,
  createSpiderStore,
  createTriPeaksStore,
  FreeCell,
  Klondike,
  Pyramid,
  Solitaire,
  Spider,
  TriPeaks,
  type PlainSolitaire,
  type SolitaireStore,
} from 'klondike-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { COMPONENTS, settingsOf, type Choices, type ComponentName, type Values } from './choices';
import { DEFINED_GAMES } from './definedGames';
import { embedOf, valuesOf } from './embed';

interface Props {
  choices: Choices;
  /** Gets all of the table's settings whenever one changes. */
  onSettings(settings: Values): void;
}

const STORE_OPTIONS = ['deal', 'daily', 'assist', 'winnableOnly', 'difficulty', 'defaultSettings'];

/** Whether a prop goes to the store, which reads it once, and not to the component. */
export const isStoreOption = (component: ComponentName, name: string): boolean =>
  STORE_OPTIONS.includes(name) || name in COMPONENTS[component].rules;

/** The table runs on a store of the playground's own, so that the form can follow its settings. */
function liveTable<Options>(
  createStore: (options: { persistence: null }) => SolitaireStore<Options>,
  Table: ComponentType<{ store: SolitaireStore<Options> }>,
): ComponentType<Props> {
  return function Live({ choices, onSettings }: Props): ReactNode {
    const { component, game, defaults } = choices;
    const props = Object.entries(valuesOf(embedOf(choices)));
    const part = (isForStore: boolean): object =>
      Object.fromEntries(props.filter(([name]) => isStoreOption(component, name) === isForStore));
    // With no persistence, it can neither read nor spoil the player's real games.
    const [store] = useState(() => createStore({ ...part(true), persistence: null }));

    useEffect(
      () =>
        store.subscribe(({ settings }, before) => {
          if (settings !== before.settings)
            onSettings(Object.fromEntries(Object.entries(settings)));
        }),
      [store, onSettings],
    );
    // When the form takes a setting over, the player's choice must not linger beneath the prop.
    useEffect(() => {
      const fields = Object.entries(settingsOf({ component, game }));
      const settings: object = Object.fromEntries(
        fields.map(([name, [usual]]) => [name, defaults[name] ?? usual]),
      );
      store.getState().setSettings(settings);
    }, [store, component, game, defaults]);

    return <Table {...part(false)} store={store} />;
  };
}

const definedTable = (game: PlainSolitaire): ComponentType<Props> =>
  liveTable(
    (options) => createSolitaireStore(game, options),
    (props) => <Solitaire game={game} {...props} />,
  );

const DEFINED_TABLES: Record<string, ComponentType<Props>> = Object.fromEntries(
  Object.entries(DEFINED_GAMES).map(([name, game]) => [name, definedTable(game)]),
);

function DefinedTable(props: Props): ReactNode {
  const Table = DEFINED_TABLES[props.choices.game];
  return Table && <Table {...props} />;
}

export const LIVE_TABLES: Record<ComponentName, ComponentType<Props>> = {
  Klondike: liveTable(createKlondikeStore, Klondike),
  Spider: liveTable(createSpiderStore, Spider),
  FreeCell: liveTable(createFreeCellStore, FreeCell),
  Pyramid: liveTable(createPyramidStore, Pyramid),
  TriPeaks: liveTable(createTriPeaksStore, TriPeaks),
  Convergence: liveTable(createConvergenceStore, Convergence),
  Solitaire: DefinedTable,
};
