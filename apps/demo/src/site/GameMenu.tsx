import { lazy, Suspense, useId, useRef, useState, type ReactNode } from 'react';
import { Link } from '../address/Link';
import { PAGES, type PageId } from '../games/catalogue';
import { nameOf, useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import './gameMenu.css';

// The pictures need every game's rules. If those cannot be fetched, the menu works without them.
const GamePicture = lazy(() => import('./GamePicture').catch(() => ({ default: () => null })));

interface Props {
  current?: PageId;
  onOpenData(): void;
}

/** A menu with a picture of each game and, where there is room, a row of tabs beside it. */
export function GameMenu({ current, onOpenData }: Props): ReactNode {
  const { words } = useLanguage();
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const name = current ? nameOf(current, words) : words.site;
  const currentIf = (game: PageId): 'page' | undefined => (game === current ? 'page' : undefined);
  return (
    <nav className="site-nav" aria-label={words.games}>
      <button className="site-switch" popoverTarget={id} aria-label={words.switchFrom(name)}>
        <img src="favicon.svg" alt="" width={26} height={26} />
        <span>{words.games}</span>
        <Icon name="down" />
      </button>
      <div
        ref={menu}
        id={id}
        className="site-games"
        popover="auto"
        onBeforeToggle={(event) => setOpen(event.newState === 'open')}
        onClick={() => menu.current?.togglePopover(false)}
      >
        {PAGES.map((game) => (
          <Link key={game} to={{ game }} aria-current={currentIf(game)}>
            <span className="site-picture" aria-hidden>
              <Suspense>{isOpen && <GamePicture page={game} />}</Suspense>
            </span>
            {nameOf(game, words)}
            <small>{words.blurbs[game]}</small>
          </Link>
        ))}
        <button className="site-menu-data" aria-haspopup="dialog" onClick={onOpenData}>
          <Icon name="box" />
          {words.data.offer}
        </button>
      </div>
      <div className="site-tabs">
        {PAGES.map((game) => (
          <Link key={game} to={{ game }} aria-current={currentIf(game)}>
            {nameOf(game, words)}
          </Link>
        ))}
      </div>
    </nav>
  );
}
