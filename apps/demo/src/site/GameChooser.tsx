import { useId, useState, type MouseEvent, type ReactNode, type ToggleEvent } from 'react';
import { MAIN_GAMES, MORE_GAMES, type PageId } from '../games/catalogue';
import { nameOf, useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { PageLink } from './PageLink';
import { PictureFrame } from './PictureFrame';
import './gameChooser.css';

interface Props {
  /** The `popoverTarget` of the buttons that open it. */
  id: string;
  current: PageId | undefined;
  onOpenData(): void;
}

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('a, button')) currentTarget.togglePopover(false);
}

/** The browser would reopen it where it was left, with the main games out of sight. */
function startAtTop({ currentTarget }: ToggleEvent<HTMLElement>): void {
  currentTarget.scrollTop = 0;
}

/** A popover with a picture and a line for every game, the main ones first. */
export function GameChooser({ id, current, onOpenData }: Props): ReactNode {
  const { words } = useLanguage();
  const headingId = useId();
  const [isOpen, setOpen] = useState(false);
  const item = (page: PageId): ReactNode => (
    <li key={page}>
      <PageLink page={page} current={current}>
        <PictureFrame page={page} isOpen={isOpen} />
        <b>{nameOf(page, words)}</b>
        <small>{words.blurbs[page]}</small>
      </PageLink>
    </li>
  );
  return (
    <div
      id={id}
      className="site-games"
      popover="auto"
      onBeforeToggle={(event) => setOpen(event.newState === 'open')}
      onToggle={startAtTop}
      onClick={closeOnChoice}
    >
      <ul className="site-main-games">{MAIN_GAMES.map(item)}</ul>
      <h2 id={headingId}>{words.moreGames}</h2>
      <ul className="site-more-games" aria-labelledby={headingId}>
        {MORE_GAMES.map(item)}
      </ul>
      <div className="site-menu-foot">
        <PageLink page="playground" current={current}>
          <Icon name="code" />
          {nameOf('playground', words)}
          <small>{words.blurbs.playground}</small>
        </PageLink>
        <button className="site-menu-data" aria-haspopup="dialog" onClick={onOpenData}>
          <Icon name="box" />
          {words.data.offer}
        </button>
      </div>
    </div>
  );
}
