import * as Dialog from '@radix-ui/react-dialog';
import { LazyMotion, domAnimation, domLayout, m } from 'framer-motion';
import { Klondike } from 'klondike-react';
import { Activity, lazy, useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';

// These bring style sheets, which other hosts must not have, and a strict content policy would report.
const VaulHost = lazy(() => import('./VaulHost'));
const SwiperHost = lazy(() => import('./SwiperHost'));
const ProseHost = lazy(() => import('./ProseHost'));

type Host = (props: { table: (props?: object) => ReactNode }) => ReactNode;

const BOX = { width: 560, height: 380 };

const SHEET = { position: 'fixed', left: 40, bottom: 0, width: 800, height: 560 } as const;

function useRemounting(): boolean {
  const [isMounted, setMounted] = useState(true);
  useEffect(() => {
    Object.assign(window, { remount: (mounts: boolean) => flushSync(() => setMounted(mounts)) });
  }, []);
  return isMounted;
}

/** Surroundings that have broken other embedded boards, by the name in `?host=`. */
export const hosts: Record<string, Host> = {
  plain: ({ table }) => table(),

  twoTables: () =>
    ['left', 'right'].map((side) => (
      <div key={side} id={side} style={{ ...BOX, display: 'inline-block' }}>
        <Klondike storageKey={side} deal={1} aria-label={side} />
      </div>
    )),

  withInput: ({ table }) => (
    <>
      <input aria-label="before" />
      <div style={BOX}>{table()}</div>
      <input aria-label="after" />
    </>
  ),

  shadow: function Shadow({ table }) {
    const [root, setRoot] = useState<ShadowRoot>();
    return (
      <div
        style={BOX}
        ref={(box) => {
          if (box && !box.shadowRoot) setRoot(box.attachShadow({ mode: 'open' }));
        }}
      >
        {root && createPortal(table(), root)}
      </div>
    );
  },

  iframe: function Frame({ table }) {
    const [body, setBody] = useState<HTMLElement>();
    return (
      <iframe
        title="frame"
        style={{ width: 700, height: 500, margin: 60 }}
        srcDoc="<!doctype html><body style='margin:0;height:100vh'>"
        onLoad={(event) => setBody(event.currentTarget.contentDocument?.body)}
      >
        {body && createPortal(table(), body)}
      </iframe>
    );
  },

  motion: ({ table }) => (
    <LazyMotion strict features={domAnimation}>
      <m.div initial={false} animate={{ scale: 0.6, x: 80 }} style={{ width: 900, height: 600 }}>
        {table()}
      </m.div>
    </LazyMotion>
  ),

  /** The button's first click mounts a layout animation of the host's own, and its second starts it. */
  ownLayout: function OwnLayout({ table }) {
    const [clicks, setClicks] = useState(0);
    const [hasGlided, setGlided] = useState(false);
    return (
      <>
        <div style={BOX}>{table()}</div>
        <button onClick={() => setClicks(clicks + 1)}>Next</button>
        {clicks > 0 && (
          <LazyMotion features={domLayout}>
            <m.p
              layout
              style={{ marginTop: clicks * 40 }}
              onLayoutAnimationStart={() => setGlided(true)}
            >
              {hasGlided ? 'Glided' : 'At rest'}
            </m.p>
          </LazyMotion>
        )}
      </>
    );
  },

  /** Renders again and moves the table at each `shift` event on the window. */
  shifting: function Shifting({ table }) {
    const [shifts, setShifts] = useState(0);
    useEffect(() => {
      const shift = () => setShifts((count) => count + 1);
      addEventListener('shift', shift);
      return () => removeEventListener('shift', shift);
    }, []);
    return (
      <div style={{ height: 2000, paddingTop: 200, paddingLeft: shifts * 70 }}>
        <div style={BOX}>{table()}</div>
      </div>
    );
  },

  /** Mounts a new table with a store of its own at each `remount(true)`, and none at `false`. */
  remounting: function Remounting() {
    return useRemounting() && <Klondike assist showVerdict />;
  },

  /** The same with the harness's table, whose store outlives it. */
  removable: function Removable({ table }) {
    return useRemounting() && table();
  },

  /** Renders one table for each set of props in the last call of `show(...props)`. */
  byProps: function ByProps() {
    const [tables, setTables] = useState<object[]>([]);
    useEffect(() => {
      Object.assign(window, { show: (...next: object[]) => flushSync(() => setTables(next)) });
    }, []);
    return tables.map((props, at) => (
      <div key={at} style={{ ...BOX, display: 'inline-block' }}>
        <Klondike {...props} />
      </div>
    ));
  },

  /** Hides the table at `remount(false)` and reveals it at `remount(true)`. */
  activity: function Hidden({ table }) {
    return (
      <>
        <input aria-label="before" />
        <Activity mode={useRemounting() ? 'visible' : 'hidden'}>
          <div style={BOX}>{table()}</div>
        </Activity>
      </>
    );
  },

  /** A dialog that knows nothing of the table. */
  radix: ({ table }) => (
    <Dialog.Root defaultOpen>
      <Dialog.Content style={SHEET} aria-describedby={undefined}>
        <Dialog.Title hidden>Break</Dialog.Title>
        {table()}
      </Dialog.Content>
    </Dialog.Root>
  ),

  /** A dialog that leaves Escape to the table, and closes at `onExit`. */
  radixWithOnExit: function RadixWithOnExit({ table }) {
    const [open, setOpen] = useState(true);
    return (
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Content
          style={SHEET}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => event.preventDefault()}
        >
          <Dialog.Title hidden>Break</Dialog.Title>
          {table({ onExit: () => setOpen(false) })}
        </Dialog.Content>
      </Dialog.Root>
    );
  },

  vaul: ({ table }) => <VaulHost style={SHEET}>{table()}</VaulHost>,

  swiper: ({ table }) => <SwiperHost>{table()}</SwiperHost>,

  prose: ({ table }) => <ProseHost>{table()}</ProseHost>,

  article: ({ table }) => (
    <>
      <p>Some words before the table.</p>
      <div style={BOX}>{table()}</div>
      <p>Some words after it.</p>
    </>
  ),

  shrinkToFit: ({ table }) => (
    <div style={{ display: 'flex', alignItems: 'start' }}>
      <div>{table()}</div>
    </div>
  ),
};
