import type { ReactNode } from 'react';

const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  hint: 'M10 21h4m-4.5-4c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
  draw: 'M4 7h9v13H4zm5-3h9.5v12',
  auto: 'M7 5v14l12-7z',
  review: 'M4 4v16h16M7 15l4-6 3 4 6-7',
  finish: 'M4 6v12l8-6zm9 0v12l8-6z',
  newGame: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm5 6v6m-3-3h6',
  actions: 'M4 7h16M4 12h16M4 17h16',
  settings: 'M4 7h16M4 17h16M15 4v6M9 14v6',
  statistics: 'M6 20v-7m6 7V4m6 16V9',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 5v.1',
  close: 'm6 6 12 12M18 6 6 18',
  'turn-over': 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5',
};

export type IconName = keyof typeof PATHS;

export const StrokeIcon = ({ path }: { path: string }): ReactNode => (
  <svg className="kl-glyph" viewBox="0 0 24 24" aria-hidden>
    <path className="kl-stroke" strokeWidth={1.9} d={path} />
  </svg>
);

export const Icon = ({ name }: { name: IconName }): ReactNode => <StrokeIcon path={PATHS[name]} />;
