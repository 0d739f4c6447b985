import { useMemo, useRef, type CSSProperties, type ReactNode, type RefObject } from 'react';
import { DeckErrorContext } from '../cards/CardFace';
import { FetchesCourts } from '../cards/courts/Court';
import type { Deck } from '../cards/deck';
import { AXIS_MARKS } from '../shared/coordinates';
import { FaultContext, type ReportFault } from '../shared/faultContext';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import { focusTable, useTable, type Commands } from '../store/hooks';
import { CardLayer } from './CardLayer';
import { useFrame, useStage } from './motion/stage';
import { Markers, Slots } from './Piles';
import {
  createPointerController,
  type PointerController,
  type PointerOptions,
} from './pointerController';

type CardSizeStyle = CSSProperties & Record<`--kl--${'width' | 'height'}`, string>;

/** Tells the store the felt's size, before the first paint and whenever it changes. */
function useFeltSize(felt: RefObject<HTMLElement | null>, commands: Commands): void {
  useIsomorphicLayoutEffect(() => {
    const element = felt.current;
    if (!element) return;
    const frame = element.ownerDocument.defaultView;
    const Observer = frame?.ResizeObserver;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      commands.resize({ width, height }, (width > 0 && height > 0) || !Observer);
    };
    measure();
    const observer = Observer && new Observer(measure);
    observer?.observe(element);
    // No observer runs while the page is laid out for paper.
    const print = frame?.matchMedia?.('print');
    print?.addEventListener('change', measure);
    return () => {
      observer?.disconnect();
      print?.removeEventListener('change', measure);
    };
  }, [felt, commands]);
}

function usePointer(felt: RefObject<HTMLElement | null>, options: PointerOptions): void {
  const controller = useRef<PointerController>(undefined);
  useIsomorphicLayoutEffect(() => {
    if (felt.current) controller.current ??= createPointerController(felt.current, options);
    controller.current?.update(options);
  });
  useIsomorphicLayoutEffect(
    () => () => {
      controller.current?.destroy();
      controller.current = undefined;
    },
    [],
  );
}

/** A faulty deck fails on every card, and the host needs to hear of it only once. */
function reportOnce({ reportError }: Commands): (cause: unknown) => void {
  let hasReported = false;
  return (cause) => {
    if (!hasReported) reportError('deck-failed', cause);
    hasReported = true;
  };
}

/** The same for a failure that all twelve courts share, while another failure is still heard. */
function reportEachOnce({ reportError }: Commands): ReportFault {
  const reported = new Set<string>();
  return (code, cause, group = `${cause}`) => {
    if (!reported.has(group)) reportError(code, cause);
    reported.add(group);
  };
}

/** The playing area. It draws the view's `board`, which may be any position of any game. */
export function Felt({ deck }: { deck: Deck }): ReactNode {
  const table = useTable();
  const { commands } = table;
  const felt = useRef<HTMLDivElement>(null);
  const isMeasured = useFrame((view) => view.isMeasured);
  const hasBeenInView = useFrame((view) => view.hasBeenInView);
  const width = useFrame((view) => view.layout.card.width);
  const height = useFrame((view) => view.layout.card.height);
  const hasFourColours = useFrame((view) => view.settings.deck === 'four-colour');
  const onDeckError = useMemo(() => reportOnce(commands), [commands]);
  // Our own deck cannot fail, so a deal need not render its cards again.
  const attempt = useFrame((view) => typeof deck === 'object' && view.record.start);
  const deckErrors = useMemo(() => ({ onError: onDeckError, attempt }), [onDeckError, attempt]);
  const onFault = useMemo(() => reportEachOnce(commands), [commands]);
  useFeltSize(felt, commands);
  usePointer(felt, {
    getScene: useStage().latest,
    commands,
    tapSends: useFrame((view) => view.settings.oneTap),
    onPress: () => focusTable(table),
  });
  // A strict policy ignores a style attribute in served HTML, so none is rendered until measured.
  const style: CardSizeStyle | undefined = isMeasured
    ? { '--kl--width': `${width}px`, '--kl--height': `${height}px` }
    : undefined;
  return (
    <div ref={felt} className={hasFourColours ? 'kl-felt kl-four' : 'kl-felt'} style={style}>
      {isMeasured && (
        <DeckErrorContext.Provider value={deckErrors}>
          <FaultContext.Provider value={onFault}>
            <Slots deck={deck} />
            <FetchesCourts.Provider value={hasBeenInView}>
              <CardLayer deck={deck} />
            </FetchesCourts.Provider>
            <Markers />
            {AXIS_MARKS.map((place, key) => (
              <div key={key} className="kl-axis" style={{ position: 'absolute', ...place }} />
            ))}
          </FaultContext.Provider>
        </DeckErrorContext.Provider>
      )}
    </div>
  );
}
