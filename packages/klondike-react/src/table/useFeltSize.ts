import type { RefObject } from 'react';
import { FALLBACK_SIZE } from '../store/intents';
import type { Session } from '../store/session';
import { useBeforePaint } from '../cards/useBeforePaint';

/** Tells the store the felt's size, before the first paint and whenever it changes. */
export function useFeltSize(felt: RefObject<HTMLElement | null>, session: Session): void {
  useBeforePaint(() => {
    const element = felt.current;
    if (!element) return;
    const Observer = element.ownerDocument.defaultView?.ResizeObserver;
    const measure = (): void =>
      session.act(() => {
        const { clientWidth: width, clientHeight: height } = element;
        const hasSize = width > 0 && height > 0;
        const { size = FALLBACK_SIZE } = session;
        const isNew = hasSize && (width !== size.width || height !== size.height);
        session.size = isNew ? { width, height } : size;
        session.shown = hasSize || !Observer;
      });
    measure();
    const observer = Observer && new Observer(measure);
    observer?.observe(element);
    return () => observer?.disconnect();
  }, [felt, session]);
}
