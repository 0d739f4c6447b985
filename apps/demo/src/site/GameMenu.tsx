import { useId, type ReactNode } from 'react';
import { MAIN_GAMES, type PageId } from '../games/catalogue';
import { nameOf, useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { GameChooser } from './GameChooser';
import { PageLink } from './PageLink';
import './gameMenu.css';

const LAST_TABS: PageId[] = ['crown-rush', 'playground'];

interface Props {
  current?: PageId;
  onOpenData(): void;
}

/** A button that opens the chooser and, where there is room, a row of tabs beside it. */
export function GameMenu({ current, onOpenData }: Props): ReactNode {
  const { words } = useLanguage();
  const id = useId();
  const name = current ? nameOf(current, words) : words.site;
  const hasNoTab = current && ![...MAIN_GAMES, ...LAST_TABS].includes(current);
  const tab = (page: PageId): ReactNode => (
    <PageLink key={page} page={page} current={current}>
      {nameOf(page, words)}
    </PageLink>
  );
  return (
    <nav className="site-nav" aria-label={words.games}>
      <button className="site-switch" popoverTarget={id} aria-label={words.switchFrom(name)}>
        <img src="favicon.svg" alt="" width={26} height={26} />
        <span>{words.games}</span>
        <Icon name="down" />
      </button>
      <GameChooser id={id} current={current} onOpenData={onOpenData} />
      <div className="site-tabs">
        {MAIN_GAMES.map(tab)}
        <button
          popoverTarget={id}
          aria-label={words.moreGames}
          aria-current={hasNoTab || undefined}
        >
          {words.more}
        </button>
        {LAST_TABS.map(tab)}
      </div>
    </nav>
  );
}
