import { createContext, useContext, type ComponentType, type Context, type ReactNode } from 'react';
import { useHydrated } from '../shared/useHydrated';

/** How a host with a strict content security policy gets our styles. */
export interface StyleProps {
  /** The nonce for our `<style>` elements. */
  nonce?: string;
  /**
   * Renders no `<style>` element. Import `klondike-react/styles.css` instead.
   * @defaultValue false
   */
  unstyled?: boolean;
}

export interface Styling extends StyleProps {
  /** Applies the styles in place of a `<style>` element. */
  Sheet?: ComponentType<{ css: string }>;
}

export const StyleContext: Context<Styling> = /* @__PURE__ */ createContext<Styling>({});

/** A plain element, in place: with `href` and `precedence` React 19 would hoist it out of a shadow root. */
export function Styles({ css }: { css: string }): ReactNode {
  const { nonce, unstyled, Sheet } = useContext(StyleContext);
  const isHydrated = useHydrated();
  if (unstyled) return null;
  if (Sheet) return <Sheet css={css} />;
  // A page that requires Trusted Types forbids `innerHTML`, so the browser gets the CSS as a child.
  if (isHydrated) return <style nonce={nonce}>{css}</style>;
  // On a server React 18 would escape a child. Browsers blank the nonce once they have read it.
  return (
    <style
      key="served"
      nonce={nonce}
      suppressHydrationWarning
      dangerouslySetInnerHTML={{ __html: css }}
    />
  );
}
