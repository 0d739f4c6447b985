import { Klondike } from 'klondike-react';
import type { ReactElement } from 'react';
import './branded.css';

export function Branded(): ReactElement {
  return <Klondike className="branded" theme="felt" persistence={null} />;
}
