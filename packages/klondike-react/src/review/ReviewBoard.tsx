import { useState, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { BoardState } from '#core/controls/scene';
import type { Size } from '#core/layout/geometry';
import type { Move, Position } from '#core/solitaire/types';
import type { Deck } from '../cards/deck';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import {
  TableContext,
  useTable,
  useView,
  type TableContextValue,
  type TableView,
} from '../store/hooks';
import { Felt } from '../table/Felt';
import { StageContext, createStage } from '../table/motion/stage';

interface Shown {
  start: Position;
  position: Position;
  /** A move to point out. */
  hint: Move | undefined;
}

/** The table's view with another position on its board, which cannot be played. */
function readOnlyView(view: TableView, shown: Shown, size: Size | undefined): TableView {
  const { game, hand, largePrint, isAnimated } = view.board;
  const board: BoardState = {
    ...shown,
    game,
    hand,
    largePrint,
    isAnimated,
    size: size ?? view.board.size,
    cards: size ? 'dealt' : 'hidden',
    isPlayable: false,
  };
  return { ...view, board, phase: 'playing', overlay: undefined, isMeasured: !!size };
}

const ignore = (): false => false;

/** A second felt, so that the game on the table is never touched. */
export function ReviewBoard({ deck, start, position, hint }: Shown & { deck: Deck }): ReactNode {
  const { commands } = useTable();
  const view = useView((whole) => whole);
  const [size, setSize] = useState<Size>();
  const [{ views, stage, table }] = useState(() => {
    const views = createStore(() => readOnlyView(view, { start, position, hint }, size));
    const stage = createStage(views, views.getState());
    const table: TableContextValue = {
      views: stage.drawn,
      root: { current: null },
      commands: {
        ...commands,
        input: ignore,
        startDrag: ignore,
        putDown: ignore,
        resize: (felt, isShown) => isShown && setSize(felt),
      },
    };
    return { views, stage, table };
  });
  useIsomorphicLayoutEffect(() => stage.connect(), [stage]);
  useIsomorphicLayoutEffect(
    () => views.setState(readOnlyView(view, { start, position, hint }, size), true),
    [views, view, start, position, hint, size],
  );
  return (
    <TableContext.Provider value={table}>
      <StageContext.Provider value={stage}>
        <Felt deck={deck} />
      </StageContext.Provider>
    </TableContext.Provider>
  );
}
