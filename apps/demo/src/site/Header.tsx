import type { MouseEvent, ReactNode } from 'react';
import { Link } from '../address/Link';
import type { Route } from '../address/route';
import { nameOf, useLanguage } from '../language/language';
import type { TableSummary } from '../tables/types';
import { Icon } from '../ui/Icon';
import { CopyLink } from './CopyLink';
import { GameMenu } from './GameMenu';
import './header.css';

interface Props {
  /** `null` at a broken link. */
  route: Route | null;
  /** There only while a solitaire is on the table. */
  table: TableSummary | null;
  onOpenData(): void;
}

/** A click on the header leaves the focus on the table, so that its keys go on working. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

export function Header({ route, table, onOpenData }: Props): ReactNode {
  const { words } = useLanguage();
  return (
    <header className="site-header" onMouseDown={keepFocus}>
      <GameMenu current={route?.game} onOpenData={onOpenData} />
      <div className="site-tools">
        {route && table && (
          <>
            {table.showHelp && (
              <button
                className="site-offer"
                aria-label={words.newHere(nameOf(route.game, words))}
                onClick={table.showHelp}
              >
                <span className="site-tool">
                  <Icon name="help" />
                  {words.howToPlay}
                </span>
              </button>
            )}
            {route.deal && (
              <Link
                className="site-tool site-return"
                to={{ game: route.game }}
                title={words.myGameHint}
              >
                <Icon name="back" />
                {words.myGame}
              </Link>
            )}
            <Link
              className="site-tool"
              to={{ game: route.game, deal: 'daily' }}
              title={words.dailyHint}
              aria-current={route.deal === 'daily' && !route.date ? 'page' : undefined}
            >
              <Icon name="calendar" />
              {words.daily}
            </Link>
            <CopyLink href={table.dealHref} />
          </>
        )}
        <button
          className="site-tool site-data-tool"
          title={words.data.offer}
          aria-haspopup="dialog"
          onClick={onOpenData}
        >
          <Icon name="box" />
          {words.data.tool}
        </button>
      </div>
    </header>
  );
}
