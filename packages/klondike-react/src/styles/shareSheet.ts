interface Share {
  sheet: CSSStyleSheet;
  users: number;
}

const sharesByRoot = /* @__PURE__ */ new WeakMap<Node, Map<string, Share>>();

const canAdopt = (root: Node): root is Document | ShadowRoot => 'adoptedStyleSheets' in root;

/**
 * Styles the element's document or shadow root with one sheet, however many elements ask, until the
 * last has let go. Returns the way to let go, or nothing if the root cannot adopt a sheet.
 */
export function shareSheet(element: Element, css: string): (() => void) | undefined {
  const root = element.getRootNode();
  // A sheet must come from the window that it styles, which may be an iframe's.
  const view = element.ownerDocument.defaultView;
  if (!view || !canAdopt(root)) return undefined;

  const shares = sharesByRoot.get(root) ?? new Map<string, Share>();
  const share = shares.get(css) ?? { sheet: new view.CSSStyleSheet(), users: 0 };
  sharesByRoot.set(root, shares.set(css, share));
  if (!root.adoptedStyleSheets.includes(share.sheet)) {
    share.sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, share.sheet];
  }
  share.users++;
  return () => {
    if (--share.users > 0) return;
    shares.delete(css);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== share.sheet);
  };
}
