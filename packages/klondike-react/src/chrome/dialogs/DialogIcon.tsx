import type { ReactNode } from 'react';
import { Icon, StrokeIcon, type IconName } from '../../shared/Icon';
import type { ActionId } from '../../shared/actions';

/** Kept apart from the toolbar's icons, so that they load with the dialogs. */
const PATHS = {
  verdict: 'M6 21V4m0 1h12l-3 4 3 4H6',
  rewind: 'M20 6v12l-8-6zm-9 0v12l-8-6z',
  showMe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm-2 5.5v7l5.5-3.5z',
  restart: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5',
  daily:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5v2m0 14v2m-9-9h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  chooseDeal: 'M10 4 8 20m8-16-2 16M5 9h15M4 15h15',
  unfinished: 'M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1',
  keepCopy: 'm5 13 4 4L19 7',
  otherCopy: 'M4 8h16m-4-4 4 4-4 4m4 4H4m4-4-4 4 4 4',
  clock: `M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2`,
  retryLoad: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  playUnsaved: 'M7 5v14l12-7z',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14m6-14v14',
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  tick: 'm5 13 4 4L19 7',
  from: 'M19 12H5m6-6-6 6 6 6',
  to: 'M5 12h14m-6-6 6 6-6 6',
};

type Name = ActionId | IconName | keyof typeof PATHS;

const isOurs = (name: Name): name is keyof typeof PATHS => name in PATHS;

export const DialogIcon = ({ name }: { name: Name }): ReactNode =>
  isOurs(name) ? <StrokeIcon path={PATHS[name]} /> : <Icon name={name} />;
