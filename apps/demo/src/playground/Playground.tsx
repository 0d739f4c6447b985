import { Convergence, Klondike } from 'klondike-react';
import { useState, type ReactNode } from 'react';
import { FIRST_CHOICES, embedOf, type Embed } from './choices';
import { CodeBox } from './CodeBox';
import { codeOf } from './codeOf';
import './playground.css';
import { PropsForm } from './PropsForm';

/** With no persistence, it can neither read nor spoil the player's real games. */
function LiveTable({ embed }: { embed: Embed }): ReactNode {
  return embed.component === 'Klondike' ? (
    <Klondike {...embed.props} persistence={null} />
  ) : (
    <Convergence {...embed.props} persistence={null} />
  );
}

export function Playground(): ReactNode {
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const embed = embedOf(choices);
  // These props apply from the next deal, so a new table shows them at once.
  const rules = [choices.draw, choices.freeCells, choices.winnableOnly].join();
  return (
    <div className="playground">
      <div className="playground-table">
        <LiveTable key={rules} embed={embed} />
      </div>
      <section className="playground-panel" aria-label="Props and code">
        <PropsForm choices={choices} onChange={setChoices} />
        <CodeBox code={codeOf(embed)} />
      </section>
    </div>
  );
}
