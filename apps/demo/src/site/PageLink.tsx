import type { ReactNode } from 'react';
import { Link } from '../address/Link';
import type { PageId } from '../games/catalogue';

interface Props {
  page: PageId;
  current: PageId | undefined;
  children: ReactNode;
}

/** A link to a page, which is marked while that page is open. */
export const PageLink = ({ page, current, children }: Props): ReactNode => (
  <Link to={{ game: page }} aria-current={page === current ? 'page' : undefined}>
    {children}
  </Link>
);
