import { createContext, useContext, useLayoutEffect, type Context, type ReactNode } from 'react';
import { GameBoundary } from '../games/solitaire/GameBoundary';
import { SolitaireTable } from '../root/SolitaireTable';
import type { AnyTableProps } from '../root/splitProps';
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

export interface Table {
  module: GameModule;
  store: SolitaireStore<unknown>;
}

interface Props {
  /** The element in the shadow root that this is rendered into. */
  room: Element;
  table?: Table;
  props: AnyTableProps;
}

/** All that the element shows. Until there is a table, that is the element's own content. */
export function ShadowTable({ room, table, props }: Props): ReactNode {
  return (
    <RoomContext.Provider value={room}>
      <AdoptedSheet css={elementCss} />
      {table ? (
        <GameBoundary mistake={undefined} onError={props.onError}>
          <HostTheme store={table.store} />
          <SolitaireTable
            module={table.module}
            ownStore={table.store}
            props={props}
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
