import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { navigate } from './navigation';
import { hrefOf, type Route } from './route';

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, 'href' | 'onClick'> {
  to: Route;
}

export function Link({ to, ...anchor }: Props): ReactNode {
  function follow(event: MouseEvent): void {
    // These ask the browser for a new tab, a new window or a download.
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a {...anchor} href={hrefOf(to)} onClick={follow} />;
}
