import { useId, useRef, type ReactNode } from 'react';
import { Link } from '../address/Link';
import { PAGES, PAGE_NAMES, type Page } from '../address/route';
import { Icon } from './Icon';

const BLURBS: Record<Page, string> = {
  klondike: 'The classic solitaire',
  convergence: 'Every card face up; build from both ends',
  'crown-rush': 'A quick race for two to four',
  playground: 'Put a table in your own app',
};

const Logo = (): ReactNode => <img src="favicon.svg" alt="" width={26} height={26} />;

/** A row of tabs where there is room, and a menu where there is not. */
export function GameMenu({ current }: { current?: Page }): ReactNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const name = current ? PAGE_NAMES[current] : 'Solitaire';
  return (
    <nav className="site-nav" aria-label="Games">
      <span className="site-brand">
        <Logo />
        Solitaire
      </span>
      <button className="site-switch" popoverTarget={id} aria-label={`${name}: all games`}>
        <Logo />
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <div
        ref={menu}
        id={id}
        className="site-games"
        popover="auto"
        onClick={() => menu.current?.togglePopover(false)}
      >
        {PAGES.map((game) => (
          <Link key={game} to={{ game }} aria-current={game === current ? 'page' : undefined}>
            {PAGE_NAMES[game]}
            <small>{BLURBS[game]}</small>
          </Link>
        ))}
      </div>
    </nav>
  );
}
