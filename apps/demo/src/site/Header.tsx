import type { ReactNode } from 'react';
import { Link } from '../address/Link';
import type { Route } from '../address/route';
import { CopyLink } from './CopyLink';
import { GameMenu } from './GameMenu';
import './header.css';
import { Icon } from './Icon';

interface Props {
  /** `null` at a broken link. */
  route: Route | null;
  /** There only while a solitaire is on the table. */
  dealHref?: string;
}

export function Header({ route, dealHref }: Props): ReactNode {
  return (
    <header className="site-header">
      <GameMenu current={route?.game} />
      {route && dealHref && (
        <div className="site-tools">
          {route.deal && (
            <Link
              className="site-tool site-return"
              to={{ game: route.game }}
              title="Back to your own game, as you left it"
            >
              <Icon name="back" />
              My game
            </Link>
          )}
          <Link
            className="site-tool"
            to={{ game: route.game, deal: 'daily' }}
            title="Today’s deal, the same for everyone"
            aria-current={route.deal === 'daily' ? 'page' : undefined}
          >
            <Icon name="calendar" />
            <span>Daily deal</span>
          </Link>
          <CopyLink href={dealHref} />
        </div>
      )}
    </header>
  );
}
