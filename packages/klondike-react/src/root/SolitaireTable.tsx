import {
  useId,
  useImperativeHandle,
  useMemo,
  useState,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { LettersContext } from '../cards/letters';
import { Announcer } from '../chrome/Announcer';
import { DialogLoader } from '../chrome/DialogLoader';
import { Panel } from '../chrome/Panel';
import { Prompts } from '../chrome/Prompts';
import { Standing } from '../chrome/Standing';
import { StatusLine } from '../chrome/StatusLine';
import { Toolbar } from '../chrome/Toolbar';
import { ReviewLoader } from '../review/ReviewLoader';
import { SoundLoader } from '../sound/SoundLoader';
import type { GameModule } from '../store/gameModule';
import { TableContext, useSource, type TableContextValue } from '../store/hooks';
import { createPublicStore, tableOf } from '../store/publicStore';
import { Felt } from '../table/Felt';
import { StageContext, createStage } from '../table/motion/stage';
import { StyleContext, Styles, type Styling } from '../styles/Styles';
import { FaultContext } from '../shared/faultContext';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import { splitProps, type AnyTableProps } from './splitProps';
import { stylesheetOf } from './stylesheet';
import { useMessageFaults } from './useMessageFaults';
import { useMount } from './useMount';
import { useAutoFocus, useRootInput } from './useRootInput';

interface Props extends Pick<Styling, 'Sheet'> {
  module: GameModule;
  props: AnyTableProps;
  rootRef: ForwardedRef<HTMLDivElement>;
  /** A store that outlives the table. Unlike a host's, it takes its options from the props. */
  ownStore?: object;
}

/** The one table that every solitaire is played on. */
export function SolitaireTable({ module, props, rootRef, ownStore, Sheet }: Props): ReactNode {
  const faults = useMessageFaults();
  const split = useMemo(() => splitProps(module, props, faults.report), [module, props, faults]);
  const { store: given, options, hostProps, shows, divProps } = split;
  const { deck, nonce, unstyled, autoFocus, paused, slots } = props;

  // Made without I/O, so one that StrictMode discards, or a host's store makes idle, costs nothing.
  const [own] = useState(() => ownStore ?? createPublicStore(module, options));
  const { views, commands, lifecycle, firstView } = tableOf(given ?? own, module);
  const [firstProps] = useState(hostProps);
  const stage = useMemo(
    () => createStage(views, firstView(firstProps)),
    [views, firstView, firstProps],
  );
  const table = useMemo(
    (): TableContextValue => ({ views: stage.drawn, commands, root: { current: null } }),
    [stage, commands],
  );
  const { root } = table;

  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(rootRef, () => root.current, [
    root,
  ]);
  useMount(lifecycle, stage, root);
  useIsomorphicLayoutEffect(
    () => lifecycle.setProps(hostProps, given ? undefined : options),
    [lifecycle, given, options, hostProps],
  );
  useIsomorphicLayoutEffect(() => faults.connect(commands), [faults, commands]);
  useAutoFocus(table, autoFocus);

  const phase = useSource(table.views, (view) => view.phase);
  const theme = useSource(table.views, (view) => view.settings.theme);
  const ownDeck = useSource(table.views, (view) => view.settings.deck);
  const isStill = useSource(table.views, (view) => view.reducedMotion);
  const isLarge = useSource(table.views, (view) => view.settings.largePrint);
  const letters = useSource(table.views, (view) => view.words.rankLetters);
  const title = useSource(table.views, (view) => view.words.title);
  const instructions = useSource(table.views, (view) => view.words.instructions);
  const handlers = useRootInput(table, stage, divProps);
  const styleProps = useMemo(() => ({ nonce, unstyled, Sheet }), [nonce, unstyled, Sheet]);
  const id = useId();
  const statusId = shows('status') ? `${id}status` : undefined;
  const frameClasses = [
    'kl-frame',
    isStill && 'kl-still',
    isLarge && 'kl-large',
    paused && paused !== 'clock' && 'kl-paused',
  ];

  return (
    <div
      role="application"
      aria-label={title}
      aria-describedby={id}
      lang={props.messages?.locale && hostProps.words.locale}
      tabIndex={0}
      {...divProps}
      {...handlers}
      ref={root}
      className={`kl-table ${divProps.className ?? ''}`.trim()}
      data-game={module.game.name}
      data-state={phase}
      data-theme={theme}
    >
      <TableContext.Provider value={table}>
        <StyleContext.Provider value={styleProps}>
          <FaultContext.Provider value={commands.reportError}>
            <Styles css={stylesheetOf(module)} />
            <div className="kl-sizer" />
            <div className={frameClasses.filter(Boolean).join(' ')}>
              <LettersContext.Provider value={letters}>
                <div className="kl-main">
                  {shows('panel') ? (
                    <Panel slot={slots?.panel} statusId={statusId} />
                  ) : (
                    <Standing statusId={statusId} />
                  )}
                  <div className="kl-stage">
                    <StageContext.Provider value={stage}>
                      <Felt deck={deck ?? ownDeck} />
                    </StageContext.Provider>
                    {shows('prompts') && <Prompts resultSlot={slots?.result} />}
                  </div>
                  {statusId && <StatusLine id={statusId} />}
                  {shows('toolbar') && <Toolbar />}
                </div>
                {shows('dialogs') && (
                  <DialogLoader deck={deck ?? ownDeck} hasToolbar={shows('toolbar')} />
                )}
                <ReviewLoader deck={deck ?? ownDeck} />
              </LettersContext.Provider>
            </div>
            <Announcer />
            <SoundLoader />
            <div id={id} hidden>
              {instructions}
            </div>
          </FaultContext.Provider>
        </StyleContext.Provider>
      </TableContext.Provider>
    </div>
  );
}
