import {
  lazy,
  startTransition,
  Suspense,
  useEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import type { PageId } from '../games/catalogue';

// The pictures need every game's rules. If those cannot be fetched, the menu works without them.
const GamePicture = lazy(() => import('./GamePicture').catch(() => ({ default: () => null })));

interface Props {
  page: PageId;
  /** Whether the chooser is open. A closed one keeps no cards on the page. */
  isOpen: boolean;
}

/** All the pictures have some 800 cards, so each is drawn only when it scrolls into view. */
export function PictureFrame({ page, isOpen }: Props): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  if (isSeen && !isOpen) setSeen(false);
  useEffect(() => {
    if (!isOpen || !frame.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((each) => each.isIntersecting)) startTransition(() => setSeen(true));
    });
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [isOpen]);
  return (
    <span ref={frame} className="site-picture" aria-hidden>
      <Suspense>{isSeen && <GamePicture page={page} />}</Suspense>
    </span>
  );
}
