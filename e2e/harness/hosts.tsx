import { LazyMotion, domAnimation, domLayout, m } from 'framer-motion';
import { Klondike } from 'klondike-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';

type Host = (props: { table: () => ReactNode }) => ReactNode;

const BOX = { width: 560, height: 380 };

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

  shrinkToFit: ({ table }) => (
    <div style={{ display: 'flex', alignItems: 'start' }}>
      <div>{table()}</div>
    </div>
  ),
};
