import {
  createContext,
  useContext,
  useLayoutEffect,
  type Context,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { GameBoundary } from '../games/solitaire/GameBoundary';
import { SolitaireTable } from '../root/SolitaireTable';
import type { AnyTableProps } from '../root/splitProps';
import { isElement } from '../shared/pressGuard';
import type { GameModule } from '../store/gameModule';
import { useSource } from '../store/hooks';
import type { SolitaireStore } from '../store/types';
import { shareSheet } from '../styles/shareSheet';
import themesCss from '../styles/themes.css?inline';
import elementCss from './element.css?inline';

const RoomContext: Context<Element | null> = createContext<Element | null>(null);

/** A content security policy has no say over an adopted sheet, so the page needs no nonce. */
function AdoptedSheet({ css }: { css: string }): null {
  const room = useContext(RoomContext);
  useLayoutEffect(() => (room ? shareSheet(room, css) : undefined), [room, css]);
  return null;
}

/** Moves a theme's properties from the table up to the element, where a page's own outrank them. */
function HostTheme({ store }: Pick<Table, 'store'>): ReactNode {
  const theme = useSource(store, ({ settings }) => settings.theme);
  const [, properties = ''] = themesCss.match(`data-theme=.?${theme}\\b[^{]*{([^}]*)`) ?? [];
  const inherited = properties.replace(/:[^;]*/g, ':inherit');
  return (
    <AdoptedSheet
      css={`
        :host {
          ${properties}
        }
        .kl-table {
          ${inherited}
        }
      `}
    />
  );
}

/** A page sees every key as pressed on the element, so its shortcuts cannot tell typing from play. */
function keepTyping(event: KeyboardEvent): void {
  const isField = isElement(event.target) && event.target.matches('input:not([type])');
  if (isField && !/^(Escape|Tab)$/.test(event.key)) event.stopPropagation();
}

export interface Table {
  module: GameModule;
  store: SolitaireStore<unknown>;
}

interface Props {
  /** The element in the shadow root that this is rendered into. */
  room: Element;
  table?: Table;
  props?: AnyTableProps;
}

/** All that the element shows. Until there is a table, that is the element's own content. */
function ShadowTable({ room, table, props = {} }: Props): ReactNode {
  return (
    <RoomContext.Provider value={room}>
      <AdoptedSheet css={elementCss} />
      {table ? (
        <GameBoundary mistake={undefined} onError={props.onError}>
          <HostTheme store={table.store} />
          <SolitaireTable
            module={table.module}
            ownStore={table.store}
            props={{ ...props, onKeyDown: keepTyping }}
            rootRef={null}
            Sheet={AdoptedSheet}
          />
        </GameBoundary>
      ) : (
        <slot />
      )}
    </RoomContext.Provider>
  );
}

export interface Mount {
  /** Renders at once. */
  draw(table: Table | undefined, props: AnyTableProps | undefined): void;
  unmount(): void;
}

/** The sizer gives the element its size, and the table is rendered into the room that this makes. */
export function mountIn(shadow: ShadowRoot): Mount {
  const div = (className: string): Element =>
    Object.assign(shadow.ownerDocument.createElement('div'), { className });
  const room = div('room');
  shadow.replaceChildren(div('sizer'), room);
  const root = createRoot(room);
  return {
    draw: (table, props) =>
      flushSync(() => root.render(<ShadowTable {...{ room, table, props }} />)),
    unmount: () => root.unmount(),
  };
}
