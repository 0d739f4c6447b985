import type { Action, ActionId } from 'klondike-react';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';

interface Props {
  actions: Action[];
  onRun(id: ActionId): void;
  onEscape(): void;
  onBlur(): void;
}

export function CommandList({ actions, onRun, onEscape, onBlur }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [steps, setSteps] = useState(0);
  const id = useId();
  const rows = actions.filter(({ label }) => label.toLowerCase().includes(typed.toLowerCase()));
  const active = rows.at(steps % rows.length);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') setSteps(steps + 1);
    else if (event.key === 'ArrowUp') setSteps(steps - 1);
    else if (event.key === 'Escape') onEscape();
    else if (event.key === 'Enter' && active) onRun(active.id);
    else return;
    event.preventDefault();
  }

  return (
    <div className="commands">
      <div id={id} role="listbox" aria-label="Commands" hidden={!active}>
        {rows.map((row) => (
          <div
            key={row.id}
            id={id + row.id}
            role="option"
            aria-selected={row === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onRun(row.id)}
          >
            {row.label} {row.key && <kbd>{row.key}</kbd>}
          </div>
        ))}
      </div>
      <input
        autoFocus
        role="combobox"
        aria-label="Find a command"
        aria-controls={id}
        aria-expanded={!!active}
        aria-activedescendant={active && id + active.id}
        placeholder="Find a command…"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setSteps(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
    </div>
  );
}
