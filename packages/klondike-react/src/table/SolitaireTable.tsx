import {
  useId,
  useImperativeHandle,
  useMemo,
  useState,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { Announcer } from '../chrome/Announcer';
import { DialogLoader } from '../chrome/DialogLoader';
import { Panel } from '../chrome/Panel';
import { Prompts } from '../chrome/Prompts';
import { StatusLine } from '../chrome/StatusLine';
import { Toolbar } from '../chrome/Toolbar';
import { checkOptions } from '../store/checkOptions';
import { clearPassing } from '../store/play';
import { createPublicStore, engineOf } from '../store/publicStore';
import { followOptions } from '../store/saving';
import type { Kit } from '../store/session';
import { viewOf } from '../store/view';
import { StyleContext, Styles } from '../styles/Styles';
import { useBeforePaint } from '../cards/useBeforePaint';
import { Table, focusTable, useViewOf, type TableContext } from './context';
import { Felt } from './Felt';
import { splitProps, type AnyTableProps } from './splitProps';
import { stylesheetOf } from './stylesheet';
import { useMount } from './useMount';
import { useRootInput } from './useRootInput';

interface Props {
  kit: Kit;
  props: AnyTableProps;
  rootRef: ForwardedRef<HTMLDivElement>;
}

/** The one table that every solitaire is played on. */
export function SolitaireTable({ kit, props, rootRef }: Props): ReactNode {
  const split = useMemo(() => splitProps(kit, props), [kit, props]);
  const { store: given, options, fromProps, shows, divProps } = split;
  const { deck, nonce, unstyled, autoFocus, paused } = props;

  // Made without I/O, so one that StrictMode discards, or a host's store makes idle, costs nothing.
  const [own] = useState(() => createPublicStore(kit, options));
  const store = given ?? own;
  const [firstProps] = useState(fromProps);
  const table = useMemo((): TableContext => {
    const engine = engineOf(store, kit);
    const firstView = viewOf({ ...engine.views.getInitialState(), ...firstProps, speech: [] });
    return { ...engine, firstView, root: { current: null } };
  }, [store, kit, firstProps]);
  const { session, root } = table;

  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(rootRef, () => root.current, [
    root,
  ]);
  useMount(table);
  useBeforePaint(() => {
    checkOptions(options);
    session.act(() => {
      if (fromProps.host.paused && !session.host.paused && session.phase === 'playing') {
        clearPassing(session);
        session.auto = false;
      }
      Object.assign(session, fromProps, !given && { options });
      if (fromProps.host.paused) session.dialog = undefined;
      followOptions(session);
    });
  }, [session, given, options, fromProps]);
  useBeforePaint(() => {
    if (autoFocus) focusTable(table);
  }, [autoFocus, table]);

  const phase = useViewOf(table, (view) => view.phase);
  const theme = useViewOf(table, (view) => view.settings.theme);
  const ownDeck = useViewOf(table, (view) => view.settings.deck);
  const isStill = useViewOf(table, (view) => view.reducedMotion);
  const title = useViewOf(table, (view) => view.words.title);
  const instructions = useViewOf(table, (view) => view.words.instructions);
  const handlers = useRootInput(table, divProps);
  const styleProps = useMemo(() => ({ nonce, unstyled }), [nonce, unstyled]);
  const id = useId();

  return (
    <div
      role="application"
      aria-label={title}
      aria-describedby={id}
      tabIndex={0}
      {...divProps}
      {...handlers}
      ref={root}
      className={`kl-table ${divProps.className ?? ''}`.trim()}
      data-game={kit.game.name}
      data-state={phase}
      data-theme={theme}
    >
      <Table.Provider value={table}>
        <StyleContext.Provider value={styleProps}>
          <Styles css={stylesheetOf(kit)} />
          <div className="kl-sizer" />
          <div className={`kl-frame${isStill ? ' kl-still' : ''}${paused ? ' kl-paused' : ''}`}>
            <div className="kl-main">
              <div className="kl-stage">
                <Felt deck={deck ?? ownDeck} />
                {shows('prompts') && <Prompts />}
              </div>
              {shows('status') && <StatusLine />}
              {(shows('panel') || shows('toolbar')) && (
                <div className="kl-side">
                  {shows('panel') && <Panel />}
                  {shows('toolbar') && <Toolbar />}
                </div>
              )}
            </div>
            {shows('dialogs') && <DialogLoader />}
          </div>
          <Announcer />
          <div id={id} hidden>
            {instructions}
          </div>
        </StyleContext.Provider>
      </Table.Provider>
    </div>
  );
}
