import { options, type VNode } from 'preact';

/**
 * A browser that translates the page swaps text nodes for its own, and Preact would go on updating
 * the old ones. This has it set an element's one text as React does, through `textContent`.
 */
export function keepTextUpToDate(): void {
  const { vnode: next } = options;
  options.vnode = (vnode: VNode): void => {
    next?.(vnode);
    const { type, props } = vnode;
    const isText = typeof props.children === 'string' || typeof props.children === 'number';
    // Within SVG, Preact would make an attribute of it.
    if (isText && typeof type === 'string' && type !== 'text') {
      Object.assign(props, { textContent: props.children, children: undefined });
    }
  };
}
