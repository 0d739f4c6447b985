import { Klondike, type Settings } from 'klondike-react';
import type { ReactElement } from 'react';

const THEMES: Settings['theme'][] = ['felt', 'midnight', 'wine', 'paper'];

export function Themes(): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplate: '1fr 1fr / 1fr 1fr', gap: 4, height: '100%' }}>
      {THEMES.map((theme) => (
        <Klondike key={theme} theme={theme} aria-label={theme} persistence={null} />
      ))}
    </div>
  );
}
