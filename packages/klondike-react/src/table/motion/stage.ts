import { createContext, useContext, type Context } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { sceneOf, type Scene } from '#core/controls/scene';
import { useSource, type Source, type TableView } from '../../store/hooks';

/** A view of the table, and the scene of its board. */
export interface Frame extends TableView, Scene {}

/** Stands between the store and the components, so that a change can be drawn in several steps. */
export interface Stage {
  /** The frame of the store's current view. Input is judged against this. */
  latest(): Frame;
  /** What the components render: the same, unless `stager.toDraw` holds a part back for a moment. */
  drawn: StoreApi<Frame>;
  stager: { toDraw?(frame: Frame, previous: Frame): Frame };
  /** Follows the store until the result is called. */
  connect(): () => void;
}

function frameOf(view: TableView, old?: Frame): Frame {
  const { layout, sprites, targets, ring } = sceneOf(view.board, old);
  return { ...view, layout, sprites, targets, ring };
}

/** `firstView` is what a server renders and a client hydrates. */
export function createStage(
  views: Omit<Source<TableView>, 'getInitialState'>,
  firstView: TableView,
): Stage {
  const drawn = createStore(() => frameOf(firstView));
  const stager: Stage['stager'] = {};
  let latest = frameOf(views.getState());
  drawn.setState(latest, true);

  function update(): void {
    const previous = latest;
    latest = frameOf(views.getState(), previous);
    drawn.setState(stager.toDraw?.(latest, previous) ?? latest, true);
  }

  return {
    latest: () => latest,
    drawn,
    stager,
    connect() {
      update();
      return views.subscribe(update);
    },
  };
}

export const StageContext: Context<Stage | null> = /* @__PURE__ */ createContext<Stage | null>(
  null,
);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('This part belongs inside a table');
  return stage;
}

/** Like `useView`, and it can also select the layout, the sprites and the rest of the scene. */
export const useFrame = <Selected>(select: (frame: Frame) => Selected): Selected =>
  useSource(useStage().drawn, select);
