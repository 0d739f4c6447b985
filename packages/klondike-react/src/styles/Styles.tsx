import { createContext, useContext, type Context, type ReactNode } from 'react';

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

export const StyleContext: Context<StyleProps> = /* @__PURE__ */ createContext<StyleProps>({});

/**
 * A plain element, in place: with `href` and `precedence` React 19 would hoist it out of a shadow
 * root, and React 18 would escape the text if it were a child.
 */
export function Styles({ css }: { css: string }): ReactNode {
  const { nonce, unstyled } = useContext(StyleContext);
  return unstyled ? null : (
    // Browsers blank the nonce attribute once they have read it.
    <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: css }} />
  );
}
