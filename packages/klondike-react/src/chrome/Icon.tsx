import type { ReactNode } from 'react';

const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  hint: 'M10 21h4m-4.5-4c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
  auto: 'M7 5v14l12-7z',
  finish: 'M4 6v12l8-6zm9 0v12l8-6z',
  newGame: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm5 6v6m-3-3h6',
  actions: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  'turn-over': 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): ReactNode => (
  <svg className="kl-glyph" viewBox="0 0 24 24" aria-hidden>
    <path className="kl-stroke" strokeWidth={1.9} d={PATHS[name]} />
  </svg>
);
